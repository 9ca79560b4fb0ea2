// Says which settings a result rests on, and offers to reset them. For the puzzle, it is a warning.
import { computed } from "@preact/signals";
import { replaceWork } from "../editor/editor.ts";
import { PUZZLE_RULES, presentWork, type Settings, settings } from "../state/inputs.ts";
import { realPrices, rules } from "../state/results.ts";
import { counted, price } from "./format.ts";

/** The choices that go with a table, in words. */
export function choicesIn(given: Settings): string[] {
  const [from, to] = [given.from.trim(), given.to.trim()];
  return [
    given.products && `${counted(given.products.length, "product")} chosen`,
    given.decimal && `a decimal ${given.decimal}`,
    (from || to) && `the period ${[from && `from ${from}`, to && `to ${to}`].join(" ").trim()}`,
  ].flatMap((words) => words || []);
}

/** The settings that differ from the puzzle's rules, in words. */
export const changedSettings = computed(() => {
  const differing = (key: "amount" | "lockIn", name: string, words: (value: number) => string) => {
    const value = rules.value[key];
    return value === Number(PUZZLE_RULES[key])
      ? []
      : [value > 0 ? words(value) : `no valid ${name}`];
  };
  return [
    ...differing("amount", "amount", (amount) => `$${price(amount)} a month`),
    ...differing("lockIn", "lock-in", (months) => `lock-in of ${counted(months, "month")}`),
    ...choicesIn(settings.value),
  ];
});

/** As a replacement, so that Undo and Recent can bring the choices back. */
function reset(): void {
  replaceWork({ ...presentWork(), settings: PUZZLE_RULES });
}

export function ChangedSettings() {
  const changed = changedSettings.value;
  if (changed.length === 0) return null;
  return (
    <p class={realPrices.value ? "aside" : "flag"}>
      With {new Intl.ListFormat("en").format(changed)}.{" "}
      <button type="button" class="link screen-only" onClick={reset}>
        {realPrices.value ? "Reset" : "Reset to the puzzle's rules"}
      </button>
    </p>
  );
}
