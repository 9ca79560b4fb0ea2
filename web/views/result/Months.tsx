// The best plan, month by month.
import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Picture } from "../../engine/index.ts";
import { generation } from "../../state/inputs.ts";
import { pointedMonth } from "../../state/timeline.ts";
import { money, monthName, price, quantity } from "../format.ts";
import { runIndexAt } from "../runs.ts";
import { LongTable } from "./LongTable.tsx";
import "./Months.css";

const COLUMNS = ["Month", "Product", "Price", "Units", "Proceeds", "Running total"];

/** Kept here, since the view goes away while an edit leaves the table with an error. */
const open = signal(false);

function MonthsTable({ picture: { report, details } }: { picture: Picture }) {
  const columns = useMemo(() => {
    const column = (values: Float64Array, write: typeof money) => {
      const fractional = !values.every(Number.isInteger);
      return (index: number) => write(values[index] as number, fractional);
    };
    return [
      column(details.prices, price),
      column(details.units, quantity),
      column(details.proceeds, money),
      column(details.runningTotals, money),
    ];
  }, [details]);
  const cells = (index: number) => {
    const product = report.schedule[runIndexAt(report.schedule, index + 1)]?.product;
    return (
      <>
        <td>{monthName(details, index + 1)}</td>
        <td class="name">{product}</td>
        {columns.map((column) => (
          <td key={column}>{column(index)}</td>
        ))}
      </>
    );
  };
  return (
    <LongTable
      name="Month by month"
      columns={COLUMNS}
      count={report.months}
      cells={cells}
      pointed={pointedMonth.value && pointedMonth.value - 1}
    />
  );
}

export function Months({ picture, stale }: { picture: Picture; stale: boolean }) {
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
      {open.value && <MonthsTable key={generation.value} picture={picture} />}
    </details>
  );
}
