// Says that a result rests on other rules than the puzzle's, and offers to reset them.
import { changeSettings, numberIn, optionsOf, PUZZLE_RULES, settings } from "../state/inputs.ts";
import { counted, money } from "./format.ts";

/** The settings that differ from the puzzle's rules, in words. */
export function departures(): string[] {
  const differing = (key: "amount" | "lockIn", name: string, words: (value: number) => string) => {
    const value = numberIn(settings.value[key]);
    return value !== Number(PUZZLE_RULES[key]) && (value > 0 ? words(value) : `no valid ${name}`);
  };
  const { products, from, to } = optionsOf(settings.value);
  return [
    differing("amount", "amount", (amount) => `${money(amount)} a month`),
    differing("lockIn", "lock-in", (months) => `lock-in of ${counted(months, "month")}`),
    products && `${counted(products.length, "product")} chosen`,
    (from || to) && `the period ${[from && `from ${from}`, to && `to ${to}`].join(" ").trim()}`,
  ].flatMap((words) => words || []);
}

export function Departures() {
  const changed = departures();
  if (changed.length === 0) return null;
  return (
    <p class="flag">
      With {changed.join(", ")}.{" "}
      <button type="button" class="link screen-only" onClick={() => changeSettings(PUZZLE_RULES)}>
        Reset to the puzzle's rules
      </button>
    </p>
  );
}
