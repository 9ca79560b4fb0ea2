// What the engine says of the table and the settings.
import { computed } from "@preact/signals";
import { ask } from "../engine/index.ts";
import {
  isExample,
  PUZZLE_RULES,
  type Settings,
  settings,
  text,
  typedOptionsOf,
} from "./inputs.ts";
import { track } from "./track.ts";

export async function solve(text: string, given: Settings) {
  const options = await ask("optionsOf", text, typedOptionsOf(given));
  return { text, options, ...(await ask("solveInDetail", text, options)) };
}

export const solved = track(
  () => (text.value === undefined ? undefined : { text: text.value, given: settings.value }),
  ({ text, given }) => solve(text, given),
);

/** The amount and the lock-in, as the engine has read them. */
export const rules = computed(() => {
  const { amount = Number(PUZZLE_RULES.amount), lockIn = Number(PUZZLE_RULES.lockIn) } =
    solved.latest.value?.options ?? {};
  return { amount, lockIn };
});

/** The present table, once it is known to have an answer. */
export const accepted = computed(() => {
  const now = solved.current.value;
  return now?.details ? now : undefined;
});

const contents = computed(() => solved.latest.value?.contents);
export const realPrices = computed(() => contents.value?.realPrices ?? false);
export const isDated = computed(() => contents.value?.dated ?? false);
/** The one that all products in play have, or else none. The puzzle is in dollars. */
export const currency = computed(() => {
  const inPlay = contents.value?.products.filter((each) => each.inPlay) ?? [];
  const [first, ...others] = new Set(inPlay.map((each) => each.currency));
  return others.length > 0 ? "" : first || (realPrices.value ? "" : "USD");
});
/** An example's prices are made up, so nothing is joined to them. */
export const canAddFile = computed(() => isDated.value && !isExample.value);
export const joinedFiles = computed(() => contents.value?.files ?? []);

/** The puzzle's products are among its settings. */
export const hasProductList = computed(() => realPrices.value || joinedFiles.value.length > 1);

export const workings = track(
  () => accepted.value,
  ({ text, options }) => ask("workings", text, options),
);
