// Draws the timeline's lanes. Blue against amber is safe for colour-blind readers, and the same
// translucent colours serve on light and dark ground and on paper.
import type { Details, Run, Solution } from "../../engine/index.ts";
import type { Span } from "../../state/timeline.ts";
import { runIndexAt, type Stretch } from "../runs.ts";
import type { Surface } from "./Canvas.tsx";

export interface Scene {
  solution: Solution;
  lanes: string[];
  span: Span;
  /** Where a compared plan buys something else. */
  differing: Stretch[];
}

/** The pixel at which a month begins. */
export function edgeOf(month: number, { first, last }: Span, width: number): number {
  return Math.round(((month - first) * width) / (last - first + 1));
}

export function colour({ pen }: Surface, name: string): string {
  return getComputedStyle(pen.canvas).getPropertyValue(name);
}

/** Proceeds as a share from 0 to 1. It is logarithmic, since real prices span powers of ten. */
function shading({ leastCell, mostCell }: Details): (proceeds: number) => number {
  const range = Math.log(mostCell / leastCell);
  return (proceeds) => (range > 0 ? Math.max(Math.log(proceeds / leastCell) / range, 0) : 0.5);
}

/** Of every `step`th cell from `from` up to `to`, without the gaps; NaN if all are gaps. */
function meanOf(cells: Float64Array, from: number, to: number, step: number): number {
  let sum = 0;
  let onSale = 0;
  for (let at = from; at < to; at += step) {
    const proceeds = cells[at] as number;
    if (Number.isNaN(proceeds)) continue;
    sum += proceeds;
    onSale++;
  }
  return sum / onSale;
}

function hatching({ pen, scale }: Surface): CanvasPattern {
  const size = Math.round(6 * scale);
  const tile = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const tilePen = tile.getContext("2d") as CanvasRenderingContext2D;
  tilePen.strokeStyle = "#888";
  tilePen.lineWidth = scale;
  tilePen.stroke(new Path2D(`M0 ${size}L${size} 0`));
  return pen.createPattern(tile, "repeat") as CanvasPattern;
}

/** A column is four pixels wide or more. Where it holds several months, it shows their mean. */
function paintCells(surface: Surface, { solution: { report, details }, lanes, span }: Scene): void {
  const { pen, width, height, scale } = surface;
  const months = span.last - span.first + 1;
  const columns = Math.min(months, Math.ceil(width / (4 * scale)));
  const gutter = width / columns > 7 * scale ? Math.round(scale) : 0;
  const products = report.products.length;
  // Of very many months in a column, a sample gives the same shade.
  const stride = Math.ceil(months / columns / 32);
  const shade = shading(details);
  const [heat, gap] = [colour(surface, "--heat"), hatching(surface)];
  lanes.forEach((name, lane) => {
    const product = report.products.indexOf(name);
    const top = Math.round((lane * height) / lanes.length);
    const tall = Math.round(((lane + 1) * height) / lanes.length - 2 * scale) - top;
    const cellAt = (column: number) =>
      (span.first - 1 + Math.round((column * months) / columns)) * products + product;
    for (let column = 0; column < columns; column++) {
      const mean = meanOf(details.cells, cellAt(column), cellAt(column + 1), products * stride);
      const left = Math.round((column * width) / columns);
      pen.fillStyle = mean > 0 ? heat : gap;
      pen.globalAlpha = mean > 0 ? 0.07 + 0.88 * shade(mean) ** 1.5 : 0.5;
      pen.fillRect(left, top, Math.round(((column + 1) * width) / columns) - left - gutter, tall);
    }
  });
  pen.globalAlpha = 1;
}

interface Bar {
  lane: number;
  left: number;
  right: number;
}

/** The first months of each run, in pixels. Bars that meet in a lane become one. */
function barsOf(
  { width }: Surface,
  { lanes, span }: Scene,
  runs: Stretch[],
  months = Number.POSITIVE_INFINITY,
): Bar[] {
  const laneOf = new Map(lanes.map((name, lane) => [name, lane]));
  const latest: Bar[] = [];
  const bars: Bar[] = [];
  for (const { product, firstMonth, lastMonth } of runs) {
    const lane = laneOf.get(product) as number;
    const left = edgeOf(firstMonth, span, width);
    const right = Math.max(
      edgeOf(Math.min(firstMonth + months, lastMonth + 1), span, width),
      left + 1,
    );
    const before = latest[lane];
    if (before && left <= before.right) {
      before.right = right;
    } else {
      latest[lane] = { lane, left, right };
      bars.push(latest[lane]);
    }
  }
  return bars;
}

/** Draws bars along their lanes, `thickness` CSS pixels thick, at a share of the lane's height. */
function paintBars(
  surface: Surface,
  { lanes }: Scene,
  bars: Bar[],
  fill: string,
  thickness: number,
  level = 0.5,
): void {
  const { pen, width, height, scale } = surface;
  const tall = Math.round(thickness * scale);
  // Outlines would drown bars that are only a few pixels long.
  const layers = bars.length * 5 * scale < width ? ["--outline", fill] : [fill];
  for (const layer of layers) {
    const edge = layer === fill ? 0 : Math.round(scale);
    pen.fillStyle = colour(surface, layer);
    for (const { lane, left, right } of bars) {
      const top = Math.round(((lane + level) * height) / lanes.length - scale - tall / 2);
      pen.fillRect(left - edge, top - edge, right - left + 2 * edge, tall + 2 * edge);
    }
  }
}

/** Thin lines from each run to the next, which lead the eye along the plan. */
function paintSwitches(
  { pen, width, height, scale }: Surface,
  { lanes, span }: Scene,
  runs: Run[],
): void {
  if (runs.length * 12 * scale > width) return;
  const middleOf = (run: Run) =>
    ((lanes.indexOf(run.product) + 0.5) * height) / lanes.length - scale;
  for (let index = 1; index < runs.length; index++) {
    const [before, run] = [runs[index - 1] as Run, runs[index] as Run];
    const left = edgeOf(run.firstMonth, span, width) - Math.round(scale);
    pen.fillRect(left, middleOf(before), Math.round(1.5 * scale), middleOf(run) - middleOf(before));
  }
}

export function paintTimeline(surface: Surface, scene: Scene): void {
  const { lanes, span, differing } = scene;
  const { report, details } = scene.solution;
  const inView = <Item extends Stretch>(schedule: Item[]) =>
    schedule.slice(runIndexAt(schedule, span.first), runIndexAt(schedule, span.last) + 1);
  const runs = inView(report.schedule);
  const laneHeight = surface.height / surface.scale / lanes.length;

  if (details.cells.length > 0) paintCells(surface, scene);
  surface.pen.fillStyle = colour(surface, "--run");
  paintSwitches(surface, scene, runs);
  paintBars(surface, scene, barsOf(surface, scene, runs), "--run", 3);
  const locked = barsOf(surface, scene, runs, details.lockIn);
  paintBars(surface, scene, locked, "--run", Math.min(laneHeight * 0.36, 12));
  paintBars(surface, scene, barsOf(surface, scene, inView(differing)), "--compared", 3, 0.88);
}
