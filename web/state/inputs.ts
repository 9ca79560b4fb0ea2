// What the user has entered.
import type { Text } from "@codemirror/state";
import { computed, signal } from "@preact/signals";
import type { Options } from "../engine/index.ts";
import puzzle from "../examples/puzzle.txt?raw";
import sheet from "../examples/sheet.csv?raw";

/** The numbers are kept as typed, so that a half-typed one survives a reload. */
export interface Settings {
  amount: string;
  lockIn: string;
  /** Null for all. */
  products: string[] | null;
  /** Null to let the table tell. */
  decimal: "point" | "comma" | null;
}

export const PUZZLE_RULES: Settings = {
  amount: "2520",
  lockIn: "15",
  products: null,
  decimal: null,
};
export const EXAMPLES = { puzzle, sheet };

/** The editor's text. Only the editor writes it. */
export const doc = signal<Text>();
export const settings = signal(PUZZLE_RULES);
export const printedNumber = signal("");
export const planText = signal("");

export const isExample = computed(() =>
  Object.values(EXAMPLES).some(
    (text) => text.length === doc.value?.length && text === doc.value.toString(),
  ),
);

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
}

export function optionsOf({ amount, lockIn, products, decimal }: Settings): Options {
  return {
    amount: Number(amount),
    lockIn: Number(lockIn),
    products: products ?? undefined,
    decimal: decimal ?? undefined,
  };
}
