// What the engine says of the table and the settings.
import { computed } from "@preact/signals";
import { ask } from "../engine/index.ts";
import { doc, optionsOf, settings } from "./inputs.ts";
import { track } from "./track.ts";

export const solved = track(
  () => doc.value && { doc: doc.value, options: optionsOf(settings.value) },
  async ({ doc, options }) => {
    const text = doc.toString();
    return { text, options, ...(await ask("solveInDetail", text, options)) };
  },
);

/** The present table, once it is known to have an answer. */
export const accepted = computed(() => {
  const now = solved.current.value;
  return now?.details ? now : undefined;
});

export const workings = track(
  () => accepted.value,
  ({ text, options }) => ask("workings", text, options),
);
