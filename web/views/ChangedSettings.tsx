// Says which settings a result rests on, and offers to reset them. For the puzzle, it is a warning.
import { computed } from "@preact/signals";
import { replaceWork } from "../editor/editor.ts";
import { PUZZLE_RULES, presentWork, type Settings, settings } from "../state/inputs.ts";
import { realPrices, rules, solved } from "../state/results.ts";
import { keepFocusNear } from "./focus.ts";
import { counted, monthsOf, price, sign } from "./format.ts";
import { printing } from "./printing.ts";

/** The choices that go with a table, in words. The months bought may be fewer than those typed. */
export function choicesIn(given: Settings, bought?: string): string[] {
  const [from, to] = [given.from.trim(), given.to.trim()];
  const typed = [from && `from ${from}`, to && `to ${to}`].join(" ").trim();
  return [
    given.products && `${counted(given.products.length, "product")} chosen`,
    given.decimal && `a decimal ${given.decimal}`,
    typed && (bought ?? `the period ${typed}`),
  ].flatMap((words) => words || []);
}

function monthsBought(): string | undefined {
  const details = solved.latest.value?.details;
  if (details?.start === undefined) return undefined;
  return `purchases in ${monthsOf(details, { firstMonth: 1, lastMonth: details.prices.length })}`;
}

/** The settings that differ from the puzzle's rules, in words. Paper also has those that do not. */
export const changedSettings = computed(() => {
  const differing = (key: "amount" | "lockIn", name: string, words: (value: number) => string) => {
    const value = rules.value[key];
    return value === Number(PUZZLE_RULES[key]) && !printing.value
      ? []
      : [value > 0 ? words(value) : `no valid ${name}`];
  };
  return [
    ...differing("amount", "amount", (amount) => `${sign.value}${price(amount)} a month`),
    ...differing("lockIn", "lock-in", (months) => `lock-in of ${counted(months, "month")}`),
    ...choicesIn(settings.value, monthsBought()),
  ];
});

/** As a replacement, so that Undo and Recent can bring the choices back. */
function reset(event: { currentTarget: HTMLElement }): void {
  keepFocusNear(event);
  replaceWork({ ...presentWork(), settings: PUZZLE_RULES });
}

export function ChangedSettings() {
  const changed = changedSettings.value;
  if (changed.length === 0) return null;
  return (
    <p class={realPrices.value || printing.value ? "aside" : "flag"}>
      With {new Intl.ListFormat("en").format(changed)}.{" "}
      <button type="button" class="link screen-only" onClick={reset}>
        {realPrices.value ? "Reset" : "Reset to the puzzle's rules"}
      </button>
    </p>
  );
}
