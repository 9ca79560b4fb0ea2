// What the lock-in costs: three returns as bars against what was paid in.
import type { Solution } from "../../engine/index.ts";
import { money, percent } from "../format.ts";
import "./Comparison.css";

export function Comparison({ solution, stale }: { solution: Solution; stale: boolean }) {
  const { report, details } = solution;
  const { unlockedReturn, lockInCost } = details;
  const [single] = details.single;
  const share = (value: number) => `${(100 * value) / Math.max(unlockedReturn, report.invested)}%`;
  const bar = (name: string, value: number | undefined, best = false) => (
    <li class={best ? "best" : undefined}>
      <span class="name">{name}</span>
      <span>{value === undefined ? "none is always on sale" : money(value)}</span>
      <span class="bar" style={{ "--value": share(value ?? 0) }} />
    </li>
  );
  if (report.products.length === 1) {
    return (
      <p class="comparison aside" aria-busy={stale}>
        With one product there is nothing to choose: every month buys {report.products[0]}.{" "}
        {solution.contents.dated && "To compare it, tick another product or add a file."}
      </p>
    );
  }
  return (
    <div class="comparison" aria-busy={stale} style={{ "--paid": share(report.invested) }}>
      <ul aria-label="What the lock-in costs">
        {single === undefined
          ? bar("Best single product", undefined)
          : bar(`Best single product: ${single.product}`, single.proceeds)}
        {bar("Best with the lock-in", report.bestReturn, true)}
        {bar("Best with no lock-in", unlockedReturn)}
      </ul>
      <p class="paid" aria-hidden="true">
        <span>paid in</span>
      </p>
      <p class="aside">
        {lockInCost
          ? `The lock-in costs ${money(lockInCost)}, or ${percent(lockInCost / unlockedReturn)}.`
          : "The lock-in costs nothing here."}
      </p>
    </div>
  );
}
