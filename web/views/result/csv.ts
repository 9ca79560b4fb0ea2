// The schedule as CSV.
import { plainTotal, type Success } from "../../engine/index.ts";

/** The apostrophe keeps a spreadsheet from taking a name for a formula. */
function textCell(text: string): string {
  const safe = /^[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text;
  return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

export function csvOf({ schedule }: Success): string {
  const dated = schedule[0]?.firstDate !== undefined;
  const header = [
    "first month",
    "last month",
    ...(dated ? ["from", "to"] : []),
    "product",
    "units",
    "proceeds",
  ];
  const rows = schedule.map((run) => [
    run.firstMonth,
    run.lastMonth,
    ...(dated ? [run.firstDate, run.lastDate] : []),
    textCell(run.product),
    run.units,
    plainTotal(run.proceeds),
  ]);
  return [header, ...rows].map((cells) => `${cells.join()}\r\n`).join("");
}
