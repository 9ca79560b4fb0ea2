// The best plan month by month, or the numbers that a student's program should have too.
import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Solution, Workings } from "../../engine/index.ts";
import { tableId } from "../../state/inputs.ts";
import { workings } from "../../state/results.ts";
import { pointedMonth } from "../../state/timeline.ts";
import { money, monthName, price, quantity } from "../format.ts";
import { runAt } from "../runs.ts";
import { monthsCsv } from "./csv.ts";
import { Exports } from "./Exports.tsx";
import { LongTable } from "./LongTable.tsx";
import "./Months.css";

// Kept here, since the view goes away while an edit leaves the table with an error.
const open = signal(false);
const showWorkings = signal(false);

/** A column's name, and its cell in each month. If one has a fraction, all show theirs. */
function columnOf(name: string, values: Float64Array, write: typeof money, missing = "") {
  const fractional = values.some((value) => value % 1 > 0);
  return {
    name,
    cell: (index: number) =>
      Number.isNaN(values[index]) ? missing : write(values[index] as number, fractional),
  };
}

function columnsOf({ report, details }: Solution, shown: Workings | undefined) {
  if (shown) {
    const yields = shown.yields.map((values, index) =>
      columnOf(report.products[index] ?? "", values, money, "not on sale"),
    );
    return [...yields, columnOf("best[t]", shown.best, money, "impossible")];
  }
  return [
    columnOf("Price", details.prices, price),
    columnOf("Units", details.units, quantity),
    columnOf("Proceeds", details.proceeds, money),
    columnOf("Running total", details.runningTotals, money),
  ];
}

function MonthsTable({ solution, stale }: { solution: Solution; stale: boolean }) {
  const { report, details } = solution;
  const latest = showWorkings.value ? workings.latest.value : undefined;
  const shown = latest?.best.length === report.months ? latest : undefined;
  const columns = useMemo(() => columnsOf(solution, shown), [solution, shown]);
  const cells = (index: number) => (
    <>
      <td>{monthName(details, index + 1)}</td>
      {!shown && <td class="name">{runAt(report.schedule, index + 1).product}</td>}
      {columns.map(({ name, cell }) => (
        <td key={name}>{cell(index)}</td>
      ))}
    </>
  );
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
          Show what{" "}
          {report.products.length > 5 ? "the first products yield" : "each product yields"}, and
          best[t]
        </label>
        <Exports
          name="months"
          formats={{ CSV: () => monthsCsv(solution, shown) }}
          stale={stale || (showWorkings.value && !workings.current.value)}
        />
      </div>
      <LongTable
        key={`${tableId.value} ${!shown}`}
        name="Month by month"
        columns={["Month", ...(shown ? [] : ["Product"]), ...columns.map(({ name }) => name)]}
        count={report.months}
        cells={cells}
        pointed={pointedMonth.value && pointedMonth.value - 1}
      />
    </>
  );
}

export function Months({ solution, stale }: { solution: Solution; stale: boolean }) {
  return (
    <details
      class={showWorkings.value ? "card months workings" : "card months"}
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
