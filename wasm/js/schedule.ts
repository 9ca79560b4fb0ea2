// Makes a schedule of the runs that the engine hands over packed.
import type { Run } from "./types.js";

/** Each run has four numbers (product, last month, units, proceeds), and two dates or none. */
export function unpackRuns(numbers: Float64Array, products: string[], dates: string[]): Run[] {
  const schedule: Run[] = [];
  for (let at = 0; at < numbers.length; at += 4) {
    const run: Run = {
      product: products[numbers[at] as number] as string,
      firstMonth: (schedule.at(-1)?.lastMonth ?? 0) + 1,
      lastMonth: numbers[at + 1] as number,
      units: numbers[at + 2] as number,
      proceeds: numbers[at + 3] as number,
    };
    if (dates.length > 0) [run.firstDate, run.lastDate] = dates.slice(at / 2, at / 2 + 2);
    schedule.push(run);
  }
  return schedule;
}
