// The months over the timeline: round numbers, or the beginnings of years and quarters.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Details } from "../../engine/index.ts";
import type { Span } from "../../state/timeline.ts";
import { monthName, quantity } from "../format.ts";
import { printing } from "../printing.ts";
import "./Axis.css";

const MOST_TICKS = 8;
/** More than a letter takes, since a label at the end is pushed inwards. */
const PIXELS_A_LETTER = 10;
/** Paper is laid out without telling an observer. This is the plot there, beside long names. */
const WIDTH_ON_PAPER = 450;

function roundStep(least: number): number {
  const power = 10 ** Math.max(Math.floor(Math.log10(least)), 0);
  return ([1, 2, 5, 10].find((factor) => factor * power >= least) ?? 1) * power;
}

/** The months from one label to the next, so that they do not touch in a plot of this width. */
function stepFor({ first, last }: Span, dated: boolean, width: number): number {
  const least = (sample: string) =>
    (last - first + 1) * Math.max(1 / MOST_TICKS, (sample.length * PIXELS_A_LETTER) / width);
  if (!dated) return roundStep(least(`${quantity(last)} `));
  const withinYear = [1, 3, 6].find((months) => months >= least("Jan 2020"));
  return withinYear ?? 12 * roundStep(least("2020 ") / 12);
}

export function Axis({ details, span }: { details: Details; span: Span }) {
  const axis = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(WIDTH_ON_PAPER);
  useLayoutEffect(() => {
    const element = axis.current as HTMLDivElement;
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const { first, last } = span;
  const size = last - first + 1;
  const { start } = details;
  const step = stepFor(span, start !== undefined, printing.value ? WIDTH_ON_PAPER : width);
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
    <div class="axis" ref={axis} aria-hidden="true">
      {ticks.map((month) => (
        <span key={month} style={{ "--at": (month - first + 0.5) / size }}>
          {label(month)}
        </span>
      ))}
    </div>
  );
}
