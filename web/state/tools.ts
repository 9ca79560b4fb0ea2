// What the engine says of the student's number and plan. Only the open tool asks.
import { computed, signal } from "@preact/signals";
import { ask, lastRoundIn, packFiles, type Run, trialsOf } from "../engine/index.ts";
import { outputs, plan, printed } from "./inputs.ts";
import { accepted } from "./results.ts";
import { choice, forcedPlan } from "./timeline.ts";
import { track } from "./track.ts";

export type ToolName = "why" | "check" | "test";

export const openTool = signal<ToolName>();

/** Counts up with each pasted round, even if that is the same again. */
export const pastedRounds = signal(0);

/** What the test loop printed takes the place of its last round, however it arrives. */
export function showRound(round: string): void {
  outputs.value = round;
  pastedRounds.value++;
  openTool.value = "test";
}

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
    const round = lastRoundIn(output);
    const tests = round.seed ? await ask("makeTests", { seed: round.seed }) : [];
    const { trials, unended } = trialsOf(round, tests);
    return { round, tests, trials, unended, ...(await ask("diagnose", trials)) };
  },
);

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
  const [match] = why?.ok ? why.matches : [];
  if (match) return { name: match.title, schedule: match.schedule };
  const check = openTool.value === "check" ? checked.current.value : undefined;
  return check?.ok && check.legal ? { name: "Your plan", schedule: check.planSchedule } : undefined;
});
