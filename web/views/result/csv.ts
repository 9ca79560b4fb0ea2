// The schedule and the months as CSV.
import { plainTotal, type Solution, type Success, type Workings } from "../../engine/index.ts";
import { monthName } from "../format.ts";
import { runAt } from "../runs.ts";

/** The apostrophe keeps a spreadsheet from taking a name for a formula. */
function textCell(text: string): string {
  const safe = /^[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text;
  return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

const csvOf = (rows: unknown[][]): string => rows.map((cells) => `${cells.join()}\r\n`).join("");

export function scheduleCsv({ schedule }: Success): string {
  const dated = schedule[0]?.firstDate !== undefined;
  return csvOf([
    ["first month", "last month", ...(dated ? ["from", "to"] : []), "product", "units", "proceeds"],
    ...schedule.map((run) => [
      run.firstMonth,
      run.lastMonth,
      ...(dated ? [run.firstDate, run.lastDate] : []),
      textCell(run.product),
      run.units,
      plainTotal(run.proceeds),
    ]),
  ]);
}

export function monthsCsv({ report, details }: Solution, workings: Workings | undefined): string {
  const amounts = [
    details.proceeds,
    details.runningTotals,
    ...(workings ? [...workings.yields, workings.best] : []),
  ];
  const more = workings ? [...workings.products.map(textCell), "best[t]"] : [];
  const purchaseOf = (index: number) => [
    details.start === undefined ? index + 1 : monthName(details, index + 1).replace(/\s/, " "),
    textCell(runAt(report.schedule, index + 1).product),
    details.prices[index],
    details.units[index],
  ];
  // best[t] goes on past the last month.
  const rows = Array.from(workings?.best ?? details.prices, (_, index) => [
    ...(index < report.months ? purchaseOf(index) : [index + 1, "", "", ""]),
    ...amounts.map(({ [index]: amount = Number.NaN }) =>
      Number.isNaN(amount) ? "" : plainTotal(amount),
    ),
  ]);
  return csvOf([
    ["month", "product", "price", "units", "proceeds", "running total", ...more],
    ...rows,
  ]);
}
