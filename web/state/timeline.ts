// Which part of the answer the user is looking at. None of this calls the engine.
import { signal } from "@preact/signals";
import { accepted } from "./results.ts";

/** Months count from 1, and both ends are included. */
export interface Span {
  first: number;
  last: number;
}

export const pointedMonth = signal<number>();
export const zoom = signal<Span>();

export function resetViewForEachAnswer(): void {
  accepted.subscribe(() => {
    pointedMonth.value = undefined;
    zoom.value = undefined;
  });
}

/** Zooms to so many months around a middle one, as far as the table's ends allow. */
export function zoomTo(middle: number, size: number, months: number): void {
  const shown = Math.min(Math.max(Math.round(size), 6), months);
  const first = Math.min(Math.max(Math.round(middle - (shown - 1) / 2), 1), months - shown + 1);
  zoom.value = shown < months ? { first, last: first + shown - 1 } : undefined;
}
