// Which part of the answer the user is looking at. None of this calls the engine.
import { computed, signal } from "@preact/signals";
import type { Run } from "../../wasm/js/index.ts";
import { checked, explained, picture } from "./results.ts";

/** Months count from 1, and both ends are included. */
export interface Span {
  first: number;
  last: number;
}

export const pointedMonth = signal<number>();
export const zoom = signal<Span>();

picture.current.subscribe(() => {
  pointedMonth.value = undefined;
  zoom.value = undefined;
});

/** Zooms to so many months around a middle one, as far as the table's ends allow. */
export function zoomTo(middle: number, size: number, months: number): void {
  const shown = Math.min(Math.max(Math.round(size), 6), months);
  const first = Math.min(Math.max(Math.round(middle - (shown - 1) / 2), 1), months - shown + 1);
  zoom.value = shown < months ? { first, last: first + shown - 1 } : undefined;
}

export function runIndexAt(schedule: Run[], month: number): number {
  let low = 0;
  for (let high = schedule.length - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if ((schedule[middle] as Run).lastMonth < month) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The student's tool that is open. */
export const tool = signal<"why" | "check" | "pack">();

export interface Rival {
  name: string;
  schedule: Run[];
}

/** The plan that the open tool sets beside the best. */
export const rival = computed((): Rival | undefined => {
  const why = explained.current.value;
  const check = checked.current.value;
  if (tool.value === "why" && why?.ok && why.matches[0]) {
    return { name: why.matches[0].id, schedule: why.matches[0].schedule };
  }
  if (tool.value === "check" && check?.ok && check.legal) {
    return { name: "Your plan", schedule: check.planSchedule };
  }
  return undefined;
});
