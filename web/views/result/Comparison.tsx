// What the lock-in costs: three returns as bars against what was paid in.
import { percent, type Solution } from "../../engine/index.ts";
import { money, namesOf } from "../format.ts";
import "./Comparison.css";

export function Comparison({ solution, stale }: { solution: Solution; stale: boolean }) {
  const { report, contents, details } = solution;
  const { unlockedReturn, lockInCost } = details;
  const sold = contents.products.filter(({ name }) => report.products.includes(name));
  const [single] = sold
    .filter(({ alone }) => alone)
    .sort((a, b) => (b.alone ?? 0) - (a.alone ?? 0));
  // Those that the plan buys come first, since a long list is cut short.
  const isBought = (name: string) => Number(report.schedule.some((run) => run.product === name));
  const withGaps = sold.flatMap(({ name, alone }) => (alone ? [] : name));
  withGaps.sort((a, b) => isBought(b) - isBought(a));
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
        {contents.dated && "To compare it, tick another product or add a file."}
      </p>
    );
  }
  return (
    <div class="comparison" aria-busy={stale} style={{ "--paid": share(report.invested) }}>
      <ul aria-label="What the lock-in costs">
        {bar(`Best single product${single ? `: ${single.name}` : ""}`, single?.alone)}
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
      {withGaps.length > 0 && (
        <p class="aside">
          Not compared as a single product, for a gap or a late start: {namesOf(withGaps)}.{" "}
          {lockInCost > 0 &&
            "No run can cross a gap, so any loss from gaps is part of what the lock-in costs."}
        </p>
      )}
    </div>
  );
}
