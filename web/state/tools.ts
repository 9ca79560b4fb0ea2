// What the engine says of the student's number and plan. Only the open tool asks.
import { computed, signal } from "@preact/signals";
import {
  ask,
  type Misreading,
  packFiles,
  type Run,
  seedInOutput,
  trialsIn,
} from "../engine/index.ts";
import { outputs, plan, printed } from "./inputs.ts";
import { accepted } from "./results.ts";
import { choice, forcedPlan } from "./timeline.ts";
import { track } from "./track.ts";

export type ToolName = "why" | "check" | "test";

export const openTool = signal<ToolName>();

function withEntry(entry: string) {
  return accepted.value && entry.trim() ? { ...accepted.value, entry } : undefined;
}

export const explained = track(
  () => withEntry(printed.value),
  ({ text, entry, options }) => ask("explainAnswer", text, entry, options),
);

export const checked = track(
  () => withEntry(plan.value),
  ({ text, entry, options }) => ask("checkPlan", text, entry, options),
);

export const examples = track(
  () => "always the same",
  () => ask("examples"),
);

export const tested = track(
  () => outputs.value.trim() || undefined,
  async (output) => {
    const seed = seedInOutput(output);
    const tests = seed ? await ask("makeTests", { seed }) : [];
    const trials = trialsIn(output, tests);
    return { tests, trials, ...(await ask("diagnose", trials)) };
  },
);

/** Leaves out the misreadings that the last round of tests has ruled out. */
export function stillPossible<Item extends Misreading>(misreadings: Item[]): Item[] {
  const ruledOut = (outputs.value.trim() && tested.latest.value?.ruledOut) || [];
  return misreadings.filter(({ id }) => !ruledOut.some((each) => each.id === id));
}

export async function makePack(seed: string): Promise<Record<string, string>> {
  return packFiles(await ask("makeTests", { seed }), seed);
}

export interface ComparedPlan {
  name: string;
  schedule: Run[];
}

/** The plan that the chosen cell, or else the open tool, sets beside the best. */
export const comparedPlan = computed((): ComparedPlan | undefined => {
  const chosen = choice.value && forcedPlan.current.value;
  if (chosen?.schedule.length) return { name: "The chosen cell's plan", schedule: chosen.schedule };
  const why =
    openTool.value === "why" && !accepted.value?.contents.realPrices
      ? explained.current.value
      : undefined;
  const [match] = why?.ok ? stillPossible(why.matches) : [];
  if (match) return { name: match.title, schedule: match.schedule };
  const check = openTool.value === "check" ? checked.current.value : undefined;
  return check?.ok && check.legal ? { name: "Your plan", schedule: check.planSchedule } : undefined;
});
