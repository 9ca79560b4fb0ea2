// The best plan as one strip of runs, with another plan under it.
import { useCallback } from "preact/hooks";
import type { Run, Success } from "../../../wasm/js/index.ts";
import type { Rival } from "../../state/timeline.ts";
import { monthsOf } from "../format.ts";
import { Canvas, type Surface } from "./Canvas.tsx";
import { colour, edgeOf } from "./paint.ts";

function paintStrip(surface: Surface, report: Success, schedule: Run[], fill: string): void {
  const { pen, width, height, scale } = surface;
  const span = { first: 1, last: report.months };
  const [ground, ink] = [colour(surface, fill), colour(surface, "--outline")];
  pen.font = `${12 * scale}px ${colour(surface, "--sans")}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (const run of schedule) {
    const left = edgeOf(run.firstMonth, span, width);
    const room = edgeOf(run.lastMonth + 1, span, width) - left;
    if (room === 0) continue;
    pen.fillStyle = ground;
    pen.fillRect(left, 0, room - Math.min(Math.round(2 * scale), room >> 1), height);
    const fits = (text: string) =>
      room > 12 * scale && pen.measureText(text).width < room - 6 * scale;
    const label = [`${run.product} ${monthsOf(report, run)}`, run.product].find(fits);
    pen.fillStyle = ink;
    if (label) pen.fillText(label, left + room / 2 - scale, height / 2 + scale);
  }
}

function Strip({ report, name, schedule, fill }: Rival & { report: Success; fill: string }) {
  const paint = useCallback(
    (surface: Surface) => paintStrip(surface, report, schedule, fill),
    [schedule],
  );
  const runs = schedule.slice(0, 12).map((run) => `${run.product} ${monthsOf(report, run)}`);
  return (
    <>
      <span aria-hidden="true">{name}</span>
      <div
        class="plot"
        role="img"
        aria-label={`${name}: ${runs.join(", ")}${runs.length < schedule.length ? " and more" : ""}`}
      >
        <Canvas paint={paint} />
      </div>
    </>
  );
}

export function Strips({ report, name, schedule }: Rival & { report: Success }) {
  return (
    <div class="strips">
      <Strip report={report} name="Best" schedule={report.schedule} fill="--run" />
      <Strip report={report} name={name} schedule={schedule} fill="--rival" />
    </div>
  );
}
