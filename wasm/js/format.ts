// Plain text that the command and the page write alike.
import type { Run } from "./types.js";

/** Digits alone for a whole total, else two decimals. */
export function plainTotal(total: number): string {
  return total.toFixed(Number.isInteger(total) ? 0 : 2);
}

/** 0.079 is "7.9%". */
export function percent(share: number): string {
  const size = Math.abs(100 * share);
  const digits = size < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 };
  const text = size >= 1 && size < 100 ? size.toFixed(1) : size.toLocaleString("en-US", digits);
  return `${share < 0 ? "−" : ""}${size >= 1e6 ? "over 1,000,000" : text}%`;
}

/** As "oil 1–15, gold 16". */
export function runsInWords(schedule: Run[]): string {
  const monthsOf = ({ firstMonth, lastMonth }: Run) => [...new Set([firstMonth, lastMonth])];
  return schedule.map((run) => `${run.product} ${monthsOf(run).join("–")}`).join(", ");
}

/** What a program printed, short enough to show. */
export function excerptOf(printed: string): string {
  return printed.length > 200
    ? `${printed.slice(0, 100)}…${printed.slice(-100)}`
    : printed || "nothing";
}
