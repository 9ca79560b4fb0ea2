// Plain text that the command and the page write alike.
import type { Run } from "./types.js";

/** Digits alone for a whole total, else two decimals. */
export function plainTotal(total: number): string {
  return total.toFixed(Number.isInteger(total) ? 0 : 2);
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
