// What the engine says of the table and the settings.
import { computed } from "@preact/signals";
import { ask } from "../engine/index.ts";
import { optionsOf, settings, text } from "./inputs.ts";
import { track } from "./track.ts";

export const solved = track(
  () =>
    text.value === undefined ? undefined : { text: text.value, options: optionsOf(settings.value) },
  async (asked) => ({ ...asked, ...(await ask("solveInDetail", asked.text, asked.options)) }),
);

/** The present table, once it is known to have an answer. */
export const accepted = computed(() => {
  const now = solved.current.value;
  return now?.details ? now : undefined;
});

const contents = computed(() => solved.latest.value?.contents);
export const realPrices = computed(() => contents.value?.realPrices ?? false);
export const isDated = computed(() => contents.value?.dated ?? false);
export const joinedFiles = computed(() => contents.value?.files ?? []);

export const workings = track(
  () => accepted.value,
  ({ text, options }) => ask("workings", text, options),
);
