// The runs of the best plan.
import { useMemo } from "preact/hooks";
import type { Run, Solution } from "../../engine/index.ts";
import { tableId } from "../../state/inputs.ts";
import { pointed, pointedMonth, zoomToRun } from "../../state/timeline.ts";
import { counted, money, monthsOf, quantity } from "../format.ts";
import { runIndexAt } from "../runs.ts";
import { scheduleCsv } from "./csv.ts";
import { Exports } from "./Exports.tsx";
import { type Column, LongTable } from "./LongTable.tsx";
import "./Schedule.css";

interface Props {
  solution: Solution;
  stale: boolean;
  onZoom: () => void;
}

export function Schedule({ solution: { report, details }, stale, onZoom }: Props) {
  const { schedule } = report;
  const { withCents, withFraction } = useMemo(
    () => ({
      withCents: schedule.some((run) => !Number.isInteger(run.proceeds)),
      withFraction: schedule.some((run) => !Number.isInteger(run.units)),
    }),
    [report],
  );

  const formats = {
    CSV: () => scheduleCsv(report),
    JSON: () => `${JSON.stringify(report, null, 2)}\n`,
  };
  const choose = (index: number) => {
    const run = schedule[index] as Run;
    zoomToRun(run, report.months);
    pointed.value = { month: run.firstMonth, product: run.product };
    onZoom();
  };
  const runOf = (index: number) => schedule[index] as Run;
  const columns: Column[] = [
    { name: "Months", kind: "label", cell: (index) => monthsOf(details, runOf(index)) },
    { name: "Product", kind: "name", cell: (index) => runOf(index).product },
    { name: "Units", cell: (index) => quantity(runOf(index).units, withFraction) },
    { name: "Proceeds", cell: (index) => money(runOf(index).proceeds, withCents) },
  ];
  return (
    <div class="card schedule" aria-busy={stale}>
      <div class="toolbar">
        <h2>Schedule</h2>
        <span class="aside">{counted(schedule.length, "run")}</span>
        <Exports name="schedule" formats={formats} stale={stale} />
      </div>
      <LongTable
        name="Schedule"
        columns={columns}
        count={schedule.length}
        key={tableId.value}
        action={{ title: "Zoom the timeline to this run", choose }}
        pointed={pointedMonth.value && runIndexAt(schedule, pointedMonth.value)}
        total={money(report.bestReturn, withCents)}
      />
    </div>
  );
}
