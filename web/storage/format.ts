// The forms in which work is stored, and the checks on reading them.
import { NO_ENTRIES, type Settings, type Work } from "../state/inputs.ts";

/** What Recent shows of a piece of saved work, without reading its table. */
export interface Label extends Pick<Work, "settings" | "printed" | "plan"> {
  id: string;
  savedAt: number;
  fingerprint: string;
  summary: string;
  bestReturn?: number | undefined;
  /** Of that total: dollars if it is missing, and no sign if it is empty. */
  currency?: string;
}

export interface Piece {
  label: Label;
  work: Work;
}

/** The same for twins: pieces with one text and the same entries. It is two FNV-1a hashes. */
export function fingerprintOf({ text, settings, printed, plan }: Work): string {
  const hashOf = (part: string) => {
    let hash = 0x811c9dc5 | 0;
    for (let at = 0; at < part.length; at++)
      hash = Math.imul(hash ^ part.charCodeAt(at), 0x1000193);
    return hash;
  };
  return [text.length, hashOf(text), hashOf(JSON.stringify([settings, printed, plan]))].join();
}

export const newId = (): string => Math.random().toString(36).slice(2);

export function pieceOf(work: Work, rest: Omit<Label, keyof Work>): Piece {
  const { settings, printed, plan } = work;
  return { work, label: { ...rest, settings, printed, plan } };
}

/** Links and the tab's copy hold one line of JSON, and then the table's text. */
export function serialise({ text, ...rest }: { text: string }): string {
  return `${JSON.stringify(rest)}\n${text}`;
}

export function deserialise(content: string) {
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

/** Throws if it is not work. */
export function checkedWork(given: Work): Work {
  const { text, printed = "", plan = "", fileName, linkRules, example } = given;
  if (![text, printed, plan, fileName ?? ""].every(isString))
    throw new TypeError("The work is malformed");
  return {
    ...{ text, printed, plan, fileName, linkRules },
    settings: checkedSettings(given.settings),
    example: example && { ...example, backTo: checkedWork(example.backTo) },
  };
}

/** Links, and drafts of version 1, hold the settings alone beside the text. Throws if they do not. */
export function workIn(content: string): Work {
  const given = deserialise(content);
  return { ...NO_ENTRIES, text: given.text, settings: checkedSettings(given) };
}

/** Merely naming a blocked storage throws, and so does reading what is malformed. */
export function attempt<Result>(step: () => Result): Result | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}
