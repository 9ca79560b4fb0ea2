// The best plan as one strip of runs, with another plan under it.
import { useCallback } from "preact/hooks";
import type { Run, Solution } from "../../engine/index.ts";
import type { ComparedPlan } from "../../state/tools.ts";
import { monthsOf } from "../format.ts";
import { Canvas, type Surface } from "./Canvas.tsx";
import { colour, edgeOf } from "./paint.ts";
import "./Strips.css";

function paintStrip(surface: Surface, solution: Solution, schedule: Run[], fill: string): void {
  const { pen, width, height, scale } = surface;
  const span = { first: 1, last: solution.report.months };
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
    const label = [`${run.product} ${monthsOf(solution.details, run)}`, run.product].find(fits);
    pen.fillStyle = ink;
    if (label) pen.fillText(label, left + room / 2 - scale, height / 2 + scale);
  }
}

function Strip({
  solution,
  name,
  schedule,
  fill,
}: ComparedPlan & { solution: Solution; fill: string }) {
  const paint = useCallback(
    (surface: Surface) => paintStrip(surface, solution, schedule, fill),
    [schedule],
  );
  const runs = schedule
    .slice(0, 12)
    .map((run) => `${run.product} ${monthsOf(solution.details, run)}`);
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

export function Strips({ solution, name, schedule }: ComparedPlan & { solution: Solution }) {
  return (
    <div class="strips">
      <Strip solution={solution} name="Best" schedule={solution.report.schedule} fill="--run" />
      <Strip solution={solution} name={name} schedule={schedule} fill="--compared" />
    </div>
  );
}
