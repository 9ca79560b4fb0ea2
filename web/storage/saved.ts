// Version 1 of what links and drafts hold: the settings as one line of JSON, then the table.
import type { Settings } from "../state/inputs.ts";

export interface Saved {
  text: string;
  settings: Settings;
}

export function serialise({ text, settings }: Saved): string {
  return `${JSON.stringify(settings)}\n${text}`;
}

/** Throws if the content is not of this form. */
export function deserialise(content: string): Saved {
  const split = content.indexOf("\n");
  const { amount, lockIn, products, decimal } = JSON.parse(content.slice(0, Math.max(split, 0)));
  const isString = (value: unknown) => typeof value === "string";
  const sound =
    isString(amount) &&
    isString(lockIn) &&
    (products === null || (Array.isArray(products) && products.every(isString))) &&
    [null, "point", "comma"].includes(decimal);
  if (!sound) throw new TypeError("The settings are malformed");
  return { text: content.slice(split + 1), settings: { amount, lockIn, products, decimal } };
}
