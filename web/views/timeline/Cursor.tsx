// Lets a pointer or the arrow keys choose a month of the timeline, and tells that month's figures.
import type { TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import type { Picture, Run } from "../../engine/index.ts";
import { pointedMonth, type Span, zoomTo } from "../../state/timeline.ts";
import { money, monthName, price, quantity } from "../format.ts";
import { runIndexAt } from "../runs.ts";
import "./Cursor.css";

function describe({ report, details }: Picture, month: number): string {
  const index = runIndexAt(report.schedule, month);
  const { product, firstMonth } = report.schedule[index] as Run;
  const locked = month - firstMonth < details.lockIn;
  const at = (values: Float64Array) => values[month - 1] as number;
  return [
    `${details.start === undefined ? "Month " : ""}${monthName(details, month)}`,
    `${product} (${locked ? "locked" : "free"})`,
    `price ${price(at(details.prices))}`,
    `${quantity(at(details.units))} units`,
    `proceeds ${money(at(details.proceeds))}`,
  ].join(" · ");
}

export function Readout({ picture }: { picture: Picture }) {
  const month = pointedMonth.value;
  return month && month <= picture.report.months ? (
    <p class="readout">{describe(picture, month)}</p>
  ) : (
    <p class="readout aside">Point at a month, or move with the arrow keys.</p>
  );
}

export function Cursor({ picture, span: { first, last } }: { picture: Picture; span: Span }) {
  const { months } = picture.report;
  const size = last - first + 1;
  const month = Math.min(Math.max(pointedMonth.value ?? first, first), last);

  const point = ({ clientX, currentTarget }: TargetedPointerEvent<HTMLElement>) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    pointedMonth.value = Math.min(
      Math.max(first + Math.floor(((clientX - left) / width) * size), first),
      last,
    );
  };
  const leave = ({ pointerType }: PointerEvent) => {
    if (pointerType === "mouse") pointedMonth.value = undefined;
  };
  const press = (event: TargetedKeyboardEvent<HTMLElement>) => {
    const page = Math.ceil(size / 10);
    const moves: Record<string, number> = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      PageDown: -page,
      PageUp: page,
      Home: -months,
      End: months,
    };
    const move = moves[event.key];
    if (move === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = Math.min(Math.max(month + move, 1), months);
    if (next < first || next > last) zoomTo(next, size, months);
    pointedMonth.value = next;
  };

  return (
    <div
      class="cursor screen-only"
      role="slider"
      tabIndex={0}
      aria-label="Timeline"
      aria-valuemin={1}
      aria-valuemax={months}
      aria-valuenow={month}
      aria-valuetext={describe(picture, month)}
      onPointerMove={point}
      onPointerDown={point}
      onPointerLeave={leave}
      onKeyDown={press}
      onFocus={() => {
        pointedMonth.value = month;
      }}
    >
      {pointedMonth.value === month && (
        <span style={{ left: `${(100 * (month - first)) / size}%`, width: `${100 / size}%` }} />
      )}
    </div>
  );
}
