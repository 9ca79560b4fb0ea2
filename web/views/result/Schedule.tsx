// The runs of the best plan, and the ways to take them away.
import { useMemo } from "preact/hooks";
import type { Run, Success } from "../../../wasm/js/index.ts";
import { copy, csvOf, download } from "./csv.ts";
import { pointedMonth, runIndexAt, zoomTo } from "../../state/timeline.ts";
import { counted, money, monthsOf, quantity } from "../format.ts";
import { LongTable } from "./LongTable.tsx";

/** Each run's proceeds, rounded so that the column adds up to the rounded total. */
function roundedProceeds({ schedule, bestReturn }: Success): number[] {
  let sum = 0;
  let shown = 0;
  return schedule.map(({ proceeds }, index) => {
    sum += proceeds;
    const before = shown;
    shown = Number((index === schedule.length - 1 ? bestReturn : sum).toFixed(2));
    return Math.max(shown - before, 0);
  });
}

function Exports({ report, stale }: { report: Success; stale: boolean }) {
  const json = () => `${JSON.stringify(report, null, 2)}\n`;
  const actions = {
    "Copy CSV": () => copy(csvOf(report), "Schedule copied."),
    // The byte-order mark tells Excel that the file is UTF-8.
    "Download CSV": () => download("schedule.csv", "text/csv", `\ufeff${csvOf(report)}`),
    "Copy JSON": () => copy(json(), "Report copied."),
    "Download JSON": () => download("report.json", "application/json", json()),
  };
  return (
    <div class="exports push">
      {Object.entries(actions).map(([name, act]) => (
        <button type="button" class="quiet" key={name} disabled={stale} onClick={act}>
          {name}
        </button>
      ))}
    </div>
  );
}

export function Schedule({ report, stale }: { report: Success; stale: boolean }) {
  const { schedule } = report;
  const { proceeds, withCents, withFraction } = useMemo(
    () => ({
      proceeds: roundedProceeds(report),
      withCents: schedule.some((run) => !Number.isInteger(run.proceeds)),
      withFraction: schedule.some((run) => !Number.isInteger(run.units)),
    }),
    [report],
  );

  const choose = (index: number) => {
    const { firstMonth, lastMonth } = schedule[index] as Run;
    zoomTo((firstMonth + lastMonth) / 2, (lastMonth - firstMonth + 1) * 1.2 + 2, report.months);
    pointedMonth.value = firstMonth;
    document.querySelector(".timeline")?.scrollIntoView({ block: "nearest" });
  };
  const cells = (index: number) => {
    const run = schedule[index] as Run;
    return (
      <>
        <td>
          <button type="button" class="link" title="Zoom the timeline to this run">
            {monthsOf(report, run)}
          </button>
        </td>
        <td title={run.product}>{run.product}</td>
        <td>{quantity(run.units, withFraction)}</td>
        <td>{money(proceeds[index] as number, withCents)}</td>
      </>
    );
  };
  return (
    <div class="card schedule" aria-busy={stale}>
      <div class="toolbar">
        <h2>Schedule</h2>
        <span class="aside">{counted(schedule.length, "run")}</span>
        <Exports report={report} stale={stale} />
      </div>
      <LongTable
        name="Schedule"
        columns={["Months", "Product", "Units", "Proceeds"]}
        count={schedule.length}
        wholeUpTo={200}
        cells={cells}
        onChoose={choose}
        pointed={pointedMonth.value && runIndexAt(schedule, pointedMonth.value)}
        footer={
          <>
            <th scope="row" colSpan={3}>
              Total
            </th>
            <td>{money(report.bestReturn, withCents)}</td>
          </>
        }
      />
    </div>
  );
}
