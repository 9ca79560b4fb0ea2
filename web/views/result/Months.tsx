// The best plan month by month, or the numbers that a student's program should have too.
import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Solution, Success, Workings } from "../../engine/index.ts";
import { tableId } from "../../state/inputs.ts";
import { workings } from "../../state/results.ts";
import { pointedMonth } from "../../state/timeline.ts";
import { counted, money, monthName, price, quantity } from "../format.ts";
import { runAt } from "../runs.ts";
import { monthsCsv } from "./csv.ts";
import { Exports } from "./Exports.tsx";
import { type Column, LongTable } from "./LongTable.tsx";
import "./Months.css";

// Kept here, since the view goes away while an edit leaves the table with an error.
const open = signal(false);
const showWorkings = signal(false);

/** If one of a column's figures has a fraction, all show theirs. */
function figures(name: string, values: Float64Array, write: typeof money, missing = ""): Column {
  const fractional = values.some((value) => value % 1 > 0);
  return {
    name,
    cell: (index) =>
      Number.isNaN(values[index]) ? missing : write(values[index] as number, fractional),
  };
}

function columnsOf({ report, details }: Solution, shown: Workings | undefined): Column[] {
  const month: Column = {
    name: "Month",
    kind: "label",
    cell: (index) => (index < report.months ? monthName(details, index + 1) : quantity(index + 1)),
  };
  if (shown) {
    const yields = shown.yields.map((values, index) =>
      figures(shown.products[index] ?? "", values, money, "not on sale"),
    );
    return [month, ...yields, figures("best[t]", shown.best, money, "impossible")];
  }
  return [
    month,
    { name: "Product", kind: "name", cell: (index) => runAt(report.schedule, index + 1).product },
    figures("Price", details.prices, price),
    figures("Units", details.units, quantity),
    figures("Proceeds", details.proceeds, money),
    figures("Running total", details.runningTotals, money),
  ];
}

function WorkingsNote({ report, shown }: { report: Success; shown: Workings }) {
  const added = shown.best.length - report.months;
  return (
    <p class="aside">
      The answer is best[{shown.best.length}], in the last row.{" "}
      {added > 0 &&
        `The table is followed by ${counted(added, "month")} in which nothing is bought, so that the last run may be short. `}
      {shown.products.length < report.products.length &&
        "Only products that the plan buys are shown, twelve at most."}
    </p>
  );
}

function MonthsTable({ solution, stale }: { solution: Solution; stale: boolean }) {
  const { report } = solution;
  const latest = showWorkings.value ? workings.latest.value : undefined;
  const shown = latest?.months === report.months ? latest : undefined;
  const columns = useMemo(() => columnsOf(solution, shown), [solution, shown]);
  return (
    <>
      <div class="toolbar screen-only">
        <label class="check">
          <input
            type="checkbox"
            checked={showWorkings.value}
            onChange={(event) => {
              showWorkings.value = event.currentTarget.checked;
            }}
          />
          Show what each product yields, and best[t]
        </label>
        <Exports
          name="months"
          formats={{ CSV: () => monthsCsv(solution, shown) }}
          stale={stale || (showWorkings.value && !workings.current.value)}
        />
      </div>
      {shown && <WorkingsNote report={report} shown={shown} />}
      <LongTable
        key={`${tableId.value} ${!shown}`}
        name="Month by month"
        columns={columns}
        count={shown?.best.length ?? report.months}
        pointed={pointedMonth.value && pointedMonth.value - 1}
      />
    </>
  );
}

export function Months({ solution, stale }: { solution: Solution; stale: boolean }) {
  return (
    <details
      class="card months"
      open={open.value}
      aria-busy={stale}
      onToggle={(event) => {
        open.value = event.currentTarget.open;
      }}
    >
      <summary>Month by month</summary>
      {open.value && <MonthsTable solution={solution} stale={stale} />}
    </details>
  );
}
