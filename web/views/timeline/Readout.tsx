// The figures of the cell that is pointed at, and what the chosen cell would cost.
import type { ForcedPlan, Solution } from "../../engine/index.ts";
import { type Cell, choice, choose, forcedPlan, pointed } from "../../state/timeline.ts";
import { money, monthName, price, quantity } from "../format.ts";
import { runAt } from "../runs.ts";
import "./Readout.css";

export function describe({ report, details }: Solution, { month, product }: Cell): string {
  const when = `${details.start === undefined ? "Month " : ""}${monthName(details, month)}`;
  const run = runAt(report.schedule, month);
  if (product !== run.product) {
    const proceeds =
      details.cells[(month - 1) * report.products.length + report.products.indexOf(product)];
    const would =
      proceeds === undefined
        ? ""
        : proceeds
          ? ` · would yield ${money(proceeds)}`
          : " · not on sale";
    return `${when} · ${product}${would} · the plan buys ${run.product}`;
  }
  const at = (values: Float64Array) => values[month - 1] as number;
  return [
    when,
    `${product} (${month - run.firstMonth < details.lockIn ? "locked" : "free"})`,
    `price ${price(at(details.prices))}`,
    `${quantity(at(details.units))} units`,
    `proceeds ${money(at(details.proceeds))}`,
  ].join(" · ");
}

export function Readout({ solution }: { solution: Solution }) {
  const cell = pointed.value;
  return (
    <div class="readout">
      {cell && cell.month <= solution.report.months ? (
        <p>{describe(solution, cell)}</p>
      ) : (
        <p class="aside">Point at a cell for its figures; choose it to see what it would cost.</p>
      )}
      <p class="aside keys" id="timeline-keys">
        Arrows move, Enter chooses, Escape clears. + and − zoom, r zooms to the run, 0 shows all.
      </p>
    </div>
  );
}

function Cost({ solution, cell, plan }: { solution: Solution; cell: Cell; plan: ForcedPlan }) {
  if (!plan.price) return "Not on sale, so no plan buys it.";
  const figures = `Price ${price(plan.price)}, proceeds ${money(plan.proceeds)}.`;
  if (plan.schedule.length === 0) return `${figures} No legal plan goes through it.`;
  if (runAt(solution.report.schedule, cell.month).product === cell.product)
    return `${figures} The best plan buys it.`;
  return (
    <>
      {figures} The best plan through it returns <b>{money(plan.total)}</b>, which{" "}
      {plan.shortfall ? (
        <>
          is <b>{money(plan.shortfall)} less</b>.
        </>
      ) : (
        "ties with the best."
      )}
    </>
  );
}

interface ChoiceProps {
  solution: Solution;
  /** The button goes away with the choice, so the focus has to move on. */
  onCleared: () => void;
}

export function Choice({ solution, onCleared }: ChoiceProps) {
  const clear = () => {
    onCleared();
    choose(undefined);
  };
  const cell = choice.value;
  const plan = cell && forcedPlan.current.value;
  return (
    <div aria-live="polite">
      {cell && (
        <div class="choice">
          <p>
            <b>
              {cell.product} in {solution.details.start === undefined && "month "}
              {monthName(solution.details, cell.month)}.
            </b>{" "}
            {plan && <Cost solution={solution} cell={cell} plan={plan} />}
          </p>
          <button
            type="button"
            class="quiet"
            aria-label="Clear the choice"
            onClick={clear}
            onKeyDown={({ key }) => key === "Escape" && clear()}
          >
            ✕
          </button>
        </div>
      )}
    </div>
  );
}
