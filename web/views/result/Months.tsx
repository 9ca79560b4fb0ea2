// The best plan, month by month.
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Picture } from "../../engine/index.ts";
import { pointedMonth } from "../../state/timeline.ts";
import { money, monthName, quantity } from "../format.ts";
import { runIndexAt } from "../runs.ts";
import { LongTable } from "./LongTable.tsx";

const COLUMNS = ["Month", "Product", "Price", "Units", "Proceeds", "Running total"];

function MonthsTable({ picture: { report, details } }: { picture: Picture }) {
  const columns = useMemo(() => {
    const column = (values: Float64Array, write: typeof money) => {
      const fractional = !values.every(Number.isInteger);
      return (index: number) => write(values[index] as number, fractional);
    };
    return [
      column(details.prices, quantity),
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
        <td title={product}>{product}</td>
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
      wholeUpTo={0}
      cells={cells}
      pointed={pointedMonth.value && pointedMonth.value - 1}
    />
  );
}

export function Months({ picture, stale }: { picture: Picture; stale: boolean }) {
  const open = useSignal(false);
  return (
    <details
      class="card months"
      aria-busy={stale}
      onToggle={(event) => {
        open.value = event.currentTarget.open;
      }}
    >
      <summary>Month by month</summary>
      {open.value && <MonthsTable picture={picture} />}
    </details>
  );
}
