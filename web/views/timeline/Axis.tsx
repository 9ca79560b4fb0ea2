// The months over the timeline: round numbers, or the beginnings of years and quarters.
import type { Details } from "../../engine/index.ts";
import type { Span } from "../../state/timeline.ts";
import { monthName } from "../format.ts";
import "./Axis.css";

const MOST_TICKS = 8;

function roundStep(least: number): number {
  const power = 10 ** Math.max(Math.floor(Math.log10(least)), 0);
  return ([1, 2, 5, 10].find((factor) => factor * power >= least) ?? 1) * power;
}

export function Axis({ details, span: { first, last } }: { details: Details; span: Span }) {
  const size = last - first + 1;
  const { start } = details;
  const least = size / MOST_TICKS;
  const step =
    start === undefined
      ? roundStep(least)
      : ([1, 3, 6].find((months) => months >= least) ?? 12 * roundStep(least / 12));
  const offset = start === undefined ? 0 : start - 1;
  const ticks: number[] = [];
  for (
    let month = Math.ceil((first + offset) / step) * step - offset;
    month <= last;
    month += step
  ) {
    ticks.push(month);
  }
  const label = (month: number) =>
    start !== undefined && step >= 12 ? (month + offset) / 12 : monthName(details, month);
  return (
    <div
      class={ticks.length > (start === undefined ? 4 : 3) ? "axis crowded" : "axis"}
      aria-hidden="true"
    >
      {ticks.map((month) => (
        <span key={month} style={{ "--at": (month - first + 0.5) / size }}>
          {label(month)}
        </span>
      ))}
    </div>
  );
}
