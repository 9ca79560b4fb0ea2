// What the user has entered.
import { computed, signal } from "@preact/signals";
import type { TypedOptions } from "../engine/index.ts";
import puzzle from "../examples/puzzle.txt?raw";
import sheet from "../examples/sheet.csv?raw";

/** The numbers are kept as typed, so that a half-typed one survives a reload. */
export interface Settings {
  amount: string;
  lockIn: string;
  /** Null for those that the reader puts in play. */
  products: string[] | null;
  /** Null to let the table tell. */
  decimal: "point" | "comma" | null;
  /** The period's first and last month; empty for the table's own. */
  from: string;
  to: string;
}

/** All that goes with a table's text. */
export interface Entries {
  settings: Settings;
  /** The file that the text came from, which names it once others are added. */
  fileName?: string | undefined;
  /** The amount and the lock-in that a link brought. Unlike the user's own, they go with the table. */
  linkRules?: Pick<Settings, "amount" | "lockIn"> | undefined;
  printed: string;
  plan: string;
  /** A table that shows a mistake, and the work that it replaced. An edit takes its title. */
  example?: { title?: string; backTo: Work } | undefined;
}

export interface Work extends Entries {
  text: string;
}

export const PUZZLE_RULES = {
  amount: "2520",
  lockIn: "15",
  products: null,
  decimal: null,
  from: "",
  to: "",
};
export const NO_ENTRIES: Entries = {
  settings: PUZZLE_RULES,
  printed: "",
  plan: "",
};
export const EXAMPLES = { puzzle, sheet };

/** The editor's text. Only the editor writes it. */
export const text = signal<string>();
/** Counts up whenever another table takes the place of this one, as opposed to an edit. */
export const tableId = signal(0);
export const entries = signal(NO_ENTRIES);
/** What a program printed for a test pack. It belongs to no table, and outlasts them. */
export const outputs = signal("");

export const settings = computed(() => entries.value.settings);
export const printed = computed(() => entries.value.printed);
export const plan = computed(() => entries.value.plan);

export const isExample = computed(
  () => !!entries.value.example?.title || Object.values(EXAMPLES).includes(text.value ?? ""),
);

export const presentWork = (): Work => ({ ...entries.value, text: text.value ?? "" });

/** A new table keeps the amount and the lock-in that the user typed, and nothing else. */
export function entriesForNewTable(): Entries {
  const { settings, linkRules } = entries.value;
  const own = (key: "amount" | "lockIn") =>
    settings[key] === linkRules?.[key] ? PUZZLE_RULES[key] : settings[key];
  return {
    ...NO_ENTRIES,
    settings: { ...PUZZLE_RULES, amount: own("amount"), lockIn: own("lockIn") },
  };
}

export function changeEntries(change: Partial<Entries>): void {
  entries.value = { ...entries.value, ...change };
}

export function typedOptionsOf({
  products,
  decimal,
  from,
  to,
  ...numbers
}: Settings): TypedOptions {
  return {
    ...numbers,
    products: products ?? undefined,
    decimal: decimal ?? undefined,
    from: from.trim() || undefined,
    to: to.trim() || undefined,
  };
}
