// Finds a month in a schedule.
import type { Run } from "../engine/index.ts";

export function runIndexAt(schedule: Run[], month: number): number {
  let low = 0;
  for (let high = schedule.length - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if ((schedule[middle] as Run).lastMonth < month) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function runAt(schedule: Run[], month: number): Run {
  return schedule[runIndexAt(schedule, month)] as Run;
}
