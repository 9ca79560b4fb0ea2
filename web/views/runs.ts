// Finds a month in a schedule, and where two schedules differ.
import type { Run } from "../engine/index.ts";

export type Stretch = Pick<Run, "product" | "firstMonth" | "lastMonth">;

export function runIndexAt(schedule: Stretch[], month: number): number {
  let low = 0;
  for (let high = schedule.length - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if ((schedule[middle] as Stretch).lastMonth < month) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function runAt(schedule: Run[], month: number): Run {
  return schedule[runIndexAt(schedule, month)] as Run;
}

/** The months in which `other` buys another product than `best`. */
export function differences(best: Stretch[], other: Stretch[]): Stretch[] {
  return other.flatMap(({ product, firstMonth, lastMonth }) =>
    best
      .slice(runIndexAt(best, firstMonth), runIndexAt(best, lastMonth) + 1)
      .filter((run) => run.product !== product)
      .map((run) => ({
        product,
        firstMonth: Math.max(firstMonth, run.firstMonth),
        lastMonth: Math.min(lastMonth, run.lastMonth),
      })),
  );
}
