// The form in which links and saved work hold a table: one line of JSON, then the table's text.
import { NO_ENTRIES, type Settings, type Work } from "../state/inputs.ts";

export function serialise({ text, ...rest }: { text: string }): string {
  return `${JSON.stringify(rest)}\n${text}`;
}

/** Throws if the content is not of this form. */
export function deserialise<Content>(content: string): Content & { text: string } {
  const split = content.indexOf("\n");
  return { ...JSON.parse(content.slice(0, Math.max(split, 0))), text: content.slice(split + 1) };
}

/** Links, and drafts of version 1, hold the settings alone beside the text. Throws if they do not. */
export function workIn(content: string): Work {
  const { text, ...given } = deserialise<Settings>(content);
  const { amount, lockIn, products, decimal, from = "", to = "" } = given;
  const isString = (value: unknown) => typeof value === "string";
  const sound =
    [amount, lockIn, from, to].every(isString) &&
    (products === null || (Array.isArray(products) && products.every(isString))) &&
    [null, "point", "comma"].includes(decimal);
  if (!sound) throw new TypeError("The settings are malformed");
  return { ...NO_ENTRIES, text, settings: { amount, lockIn, products, decimal, from, to } };
}
