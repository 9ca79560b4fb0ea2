// One lane for each product, with the best plan's runs drawn over it.
import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useCallback, useEffect, useMemo, useRef } from "preact/hooks";
import type { Solution } from "../../engine/index.ts";
import { choice, forcedPlan, type Span, zoom, zoomBy } from "../../state/timeline.ts";
import { comparedPlan } from "../../state/tools.ts";
import { counted, quantity } from "../format.ts";
import { printing } from "../printing.ts";
import { differences } from "../runs.ts";
import { Axis } from "./Axis.tsx";
import { Canvas, type Surface } from "./Canvas.tsx";
import { Cursor } from "./Cursor.tsx";
import { paintTimeline } from "./paint.ts";
import { Choice, Readout } from "./Readout.tsx";
import "./Timeline.css";

const FEW_LANES = 8;

/** A few products keep the table's order. Of many, those in use come first, and lanes never move. */
function lanesOf({ report }: Solution, more: string[], showAll: boolean): string[] {
  if (report.products.length <= FEW_LANES) return report.products;
  const used = report.schedule.map(({ product }) => product);
  return [...new Set([...used, ...(showAll ? report.products : more)])];
}

function ZoomButtons({ span: { first, last }, months }: { span: Span; months: number }) {
  const size = last - first + 1;
  const button = (sign: string, factor: number, atLimit: boolean, label?: string) => (
    <button
      type="button"
      class="quiet"
      aria-label={label}
      aria-disabled={atLimit}
      data-repeats
      onClick={() => zoomBy(factor, months)}
    >
      {sign}
    </button>
  );
  return (
    <div class="zoom push">
      {button("All months", months, size === months)}
      {button("−", 2, size === months, "Zoom out")}
      {button("+", 0.5, size <= 6, "Zoom in")}
    </div>
  );
}

function Legend({ solution: { details } }: { solution: Solution }) {
  return (
    <ul class="legend" aria-label="Legend">
      <li class="locked">locked</li>
      <li class="free">free to switch</li>
      {details.cells.length > 0 ? (
        <li class="heat">sells for more</li>
      ) : (
        <li>runs only: too many months to shade</li>
      )}
      {details.hasGaps && <li class="gap">not on sale</li>}
    </ul>
  );
}

interface Props {
  solution: Solution;
  stale: boolean;
  cursorRef: RefObject<HTMLDivElement | null>;
}

export function Timeline({ solution, stale, cursorRef }: Props) {
  const { report } = solution;
  const showAll = useSignal(false);
  const zoomed = zoom.value && zoom.value.last <= report.months ? zoom.value : undefined;
  const other = stale ? undefined : comparedPlan.value;
  const span = useMemo(() => zoomed ?? { first: 1, last: report.months }, [zoomed, report]);
  const lanes = useMemo(() => {
    const more = [...(choice.value ? [choice.value] : []), ...(other?.schedule ?? [])];
    return lanesOf(
      solution,
      more.map(({ product }) => product),
      showAll.value,
    );
  }, [solution, other, choice.value, showAll.value]);
  const differing = useMemo(
    () => differences(report.schedule, other?.schedule ?? []),
    [report, other],
  );
  const paint = useCallback(
    (surface: Surface) => paintTimeline(surface, { solution, lanes, span, differing }),
    [solution, lanes, span, differing],
  );
  // The foot grows with the chosen cell's figures, and must not come to cover that cell.
  const foot = useRef<HTMLDivElement>(null);
  const revealChoice = () => {
    const cell = cursorRef.current?.querySelector<HTMLElement>(".chosen");
    cell?.style.setProperty("scroll-margin-bottom", `${(foot.current?.offsetHeight ?? 0) + 8}px`);
    cell?.scrollIntoView({ block: "nearest" });
  };
  useEffect(() => {
    if (cursorRef.current === document.activeElement) revealChoice();
  }, [choice.value, forcedPlan.current.value]);
  // The lanes' size follows all products, so that one that a choice brings in moves nothing.
  const many = report.products.length > FEW_LANES;
  const longestName = Math.max(...report.products.map(({ length }) => length));
  const foldable = many && (showAll.value || lanes.length < report.products.length);
  return (
    <div class="timeline" aria-busy={stale}>
      <div class="row">
        <h2>Timeline</h2>
        <Legend solution={solution} />
        {zoomed && printing.value && (
          <p class="aside push">
            Zoomed to {quantity(zoomed.last - zoomed.first + 1)} of{" "}
            {counted(report.months, "month")}
          </p>
        )}
        <ZoomButtons span={span} months={report.months} />
      </div>
      <div class="chart">
        <ul
          class={many ? "lanes many" : "lanes"}
          style={{ "--longest": longestName }}
          aria-label="Lanes"
        >
          {lanes.map((name) => (
            <li key={name}>{name}</li>
          ))}
        </ul>
        <div class="months-across">
          <Axis details={solution.details} span={span} />
          <div class="plot">
            <Canvas paint={paint} />
            <Cursor solution={solution} span={span} lanes={lanes} cursorRef={cursorRef} />
          </div>
        </div>
      </div>
      <div class={lanes.length > 12 || choice.value ? "foot pinned" : "foot"} ref={foot}>
        <div class="row screen-only">
          <Readout solution={solution} />
          {foldable && (
            <button
              type="button"
              class="quiet push"
              onClick={() => {
                showAll.value = !showAll.value;
                requestAnimationFrame(revealChoice);
              }}
            >
              {showAll.value
                ? "Show only the products in use"
                : `Show all ${report.products.length} products`}
            </button>
          )}
        </div>
        <Choice
          solution={solution}
          onCleared={() => cursorRef.current?.focus({ preventScroll: true })}
        />
        {other && differing.length > 0 && (
          <ul class="legend" aria-label="Compared plan">
            <li class="compared">{other.name}, where it differs</li>
          </ul>
        )}
      </div>
    </div>
  );
}
