// One lane for each product, with the best plan's runs drawn over it.
import { useSignal } from "@preact/signals";
import { useCallback, useMemo } from "preact/hooks";
import type { Picture } from "../../engine/index.ts";
import { pointedMonth, type Span, zoom, zoomTo } from "../../state/timeline.ts";
import { type Rival, rival } from "../../state/tools.ts";
import { Axis } from "./Axis.tsx";
import { Canvas, type Surface } from "./Canvas.tsx";
import { Cursor, Readout } from "./Cursor.tsx";
import { paintTimeline } from "./paint.ts";
import "./Timeline.css";

const FEW_LANES = 8;

/** A few products keep the table's order. Of many, those in use come first. */
function lanesOf({ report }: Picture, other: Rival | undefined, showAll: boolean): string[] {
  if (report.products.length <= FEW_LANES) return report.products;
  const used = [...report.schedule, ...(other?.schedule ?? [])].map(({ product }) => product);
  return [...new Set([...used, ...(showAll ? report.products : [])])];
}

function ZoomButtons({ span: { first, last }, months }: { span: Span; months: number }) {
  const size = last - first + 1;
  const by = (factor: number) => () =>
    zoomTo(pointedMonth.value ?? (first + last) / 2, size * factor, months);
  return (
    <div class="zoom push">
      <button type="button" class="quiet" aria-disabled={size === months} onClick={by(months)}>
        All months
      </button>
      <button
        type="button"
        class="quiet"
        aria-label="Zoom out"
        aria-disabled={size === months}
        onClick={by(2)}
      >
        −
      </button>
      <button
        type="button"
        class="quiet"
        aria-label="Zoom in"
        aria-disabled={size <= 6}
        onClick={by(0.5)}
      >
        +
      </button>
    </div>
  );
}

function Legend({ picture: { details }, other }: { picture: Picture; other: Rival | undefined }) {
  const hasGaps = useMemo(() => details.cells.includes(Number.NaN), [details]);
  return (
    <ul class="legend" aria-label="Legend">
      <li class="locked">locked</li>
      <li class="free">free to switch</li>
      {other && <li class="rival">{other.name}</li>}
      {details.cells.length > 0 ? (
        <li class="heat">sells for more</li>
      ) : (
        <li>runs only: too many months to shade</li>
      )}
      {hasGaps && <li class="gap">not on sale</li>}
    </ul>
  );
}

export function Timeline({ picture, stale }: { picture: Picture; stale: boolean }) {
  const { report } = picture;
  const showAll = useSignal(false);
  const zoomed = stale ? undefined : zoom.value;
  const other = stale ? undefined : rival.value;
  const span = useMemo(() => zoomed ?? { first: 1, last: report.months }, [zoomed, report]);
  const lanes = useMemo(
    () => lanesOf(picture, other, showAll.value),
    [picture, other, showAll.value],
  );
  const paint = useCallback(
    (surface: Surface) => paintTimeline(surface, { picture, lanes, span, rival: other?.schedule }),
    [picture, lanes, span, other],
  );
  const foldable =
    report.products.length > FEW_LANES && (showAll.value || lanes.length < report.products.length);
  return (
    <div class="timeline" aria-busy={stale}>
      <div class="row">
        <h2>Timeline</h2>
        <Legend picture={picture} other={other} />
        <ZoomButtons span={span} months={report.months} />
      </div>
      <div class="chart">
        <ul class={lanes.length > FEW_LANES ? "lanes many" : "lanes"} aria-label="Lanes">
          {lanes.map((name) => (
            <li key={name}>{name}</li>
          ))}
        </ul>
        <div class="plot">
          <Canvas paint={paint} />
          <Cursor picture={picture} span={span} />
        </div>
        <Axis details={picture.details} span={span} />
      </div>
      <div class={lanes.length > 12 ? "row foot pinned screen-only" : "row foot screen-only"}>
        <Readout picture={picture} />
        {foldable && (
          <button
            type="button"
            class="link push"
            onClick={() => {
              showAll.value = !showAll.value;
            }}
          >
            {showAll.value
              ? "Show only the products in use"
              : `Show all ${report.products.length} products`}
          </button>
        )}
      </div>
    </div>
  );
}
