// The form in which links and saved work hold a table: one line of JSON, then the table's text.
import { NO_ENTRIES, type Settings, type Work } from "../state/inputs.ts";

export interface Saved extends Work {
  id: string;
  savedAt: number;
  summary: string;
  bestReturn?: number | undefined;
  /** A second plan and a round of tests, which released pages stored. They are read, and never written. */
  formerPlan?: string | undefined;
  outputs?: string | undefined;
}

export function serialise({ text, ...rest }: { text: string }): string {
  return `${JSON.stringify(rest)}\n${text}`;
}

function deserialise(content: string) {
  const split = content.indexOf("\n");
  return { ...JSON.parse(content.slice(0, Math.max(split, 0))), text: content.slice(split + 1) };
}

const isString = (value: unknown): boolean => typeof value === "string";

function checkedSettings(given: Settings): Settings {
  const { amount, lockIn, products, decimal, from = "", to = "" } = given;
  const sound =
    [amount, lockIn, from, to].every(isString) &&
    (products === null || (Array.isArray(products) && products.every(isString))) &&
    [null, "point", "comma"].includes(decimal);
  if (!sound) throw new TypeError("The settings are malformed");
  return { amount, lockIn, products, decimal, from, to };
}

function checkedWork<Stored extends Work>(given: Stored): Stored {
  const work = { ...NO_ENTRIES, ...given, settings: checkedSettings(given.settings) };
  const { text, printed, plan, fileName = "", example } = work;
  if (![text, printed, plan, fileName].every(isString))
    throw new TypeError("The work is malformed");
  return { ...work, example: example && { ...example, backTo: checkedWork(example.backTo) } };
}

/** Links, and drafts of version 1, hold the settings alone beside the text. Throws if they do not. */
export function workIn(content: string): Work {
  const given = deserialise(content);
  return { ...NO_ENTRIES, text: given.text, settings: checkedSettings(given) };
}

/** Throws if the content is not saved work. */
export function savedIn(content: string): Saved {
  const saved = checkedWork<Saved>(deserialise(content));
  if (
    ![saved.id, saved.summary, saved.outputs ?? ""].every(isString) ||
    !Number.isFinite(saved.savedAt)
  )
    throw new TypeError("The saved work is malformed");
  return saved;
}
