// Which part of the answer the user is looking at. Only choosing a cell calls the engine.
import { computed, signal } from "@preact/signals";
import { ask, type Run } from "../engine/index.ts";
import { settings, tableId } from "./inputs.ts";
import { accepted, solved } from "./results.ts";
import { track } from "./track.ts";

/** Months count from 1, and both ends are included. */
export interface Span {
  first: number;
  last: number;
}

export interface Cell {
  month: number;
  product: string;
}

export const pointed = signal<Cell>();
export const pointedMonth = computed(() => pointed.value?.month);
export const zoom = signal<Span>();

/** Another start gives the months other numbers. */
const table = computed(() => `${tableId.value} ${settings.value.from}`);

/** It outlasts edits, for as long as the table has such a cell. */
const lastChoice = signal<Cell & { table: string }>();

export const choice = computed((): Cell | undefined => {
  const cell = lastChoice.value;
  const report = solved.latest.value?.report;
  const exists =
    cell && report?.ok && cell.month <= report.months && report.products.includes(cell.product);
  return exists && cell.table === table.value ? cell : undefined;
});

export function choose(cell: Cell | undefined): void {
  lastChoice.value = cell && { ...cell, table: table.value };
}

export const forcedPlan = track(
  () => accepted.value && choice.value && { ...accepted.value, cell: choice.value },
  ({ text, options, report, cell }) =>
    ask("forcedPlan", text, options, cell.month, report.products.indexOf(cell.product)),
);

/** The zoom outlasts an edit that leaves the months as they are. */
export function resetViewForEachAnswer(): void {
  let shown = "";
  accepted.subscribe((now) => {
    pointed.value = undefined;
    const months = now ? `${table.value} ${now.report.months}` : shown;
    if (months !== shown) zoom.value = undefined;
    shown = months;
  });
}

/** Zooms to so many months around a middle one, as far as the table's ends allow. */
export function zoomTo(middle: number, size: number, months: number): void {
  const shown = Math.min(Math.max(Math.round(size), 6), months);
  const first = Math.min(Math.max(Math.round(middle - (shown - 1) / 2), 1), months - shown + 1);
  const last = first + shown - 1;
  zoom.value = shown < months ? { first, last } : undefined;
  // The cursor stays in view.
  const cell = pointed.value;
  if (cell && (cell.month < first || cell.month > last))
    pointed.value = { ...cell, month: cell.month < first ? first : last };
}

/** Centres on the choice if that is in view, else on what is pointed at. */
export function zoomBy(factor: number, months: number): void {
  const { first, last } = zoom.value ?? { first: 1, last: months };
  const centre = [choice.value, pointed.value].find(
    (cell) => cell && cell.month >= first && cell.month <= last,
  );
  zoomTo(centre?.month ?? (first + last) / 2, (last - first + 1) * factor, months);
}

export function zoomToRun({ firstMonth, lastMonth }: Run, months: number): void {
  zoomTo((firstMonth + lastMonth) / 2, (lastMonth - firstMonth + 1) * 1.2 + 2, months);
}
