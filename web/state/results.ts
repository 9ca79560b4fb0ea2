// What the engine says of the inputs, kept up to date as they change.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Success } from "../../wasm/js/index.ts";
import type { Details } from "../../wasm/js/internal.ts";
import { ask } from "../engine/client.ts";
import { doc, optionsOf, planText, printedNumber, settings } from "./inputs.ts";

/** Why the engine gave no answer the last time, if it gave none. */
export const breakdown = signal<string>();

export function reportBreakdown(cause: unknown): void {
  breakdown.value = String(cause);
}

export interface Tracked<Answer> {
  /** The latest answer, which may be to an older question. */
  latest: ReadonlySignal<Answer | undefined>;
  /** The same, but only while it answers the present question. */
  current: ReadonlySignal<Answer | undefined>;
}

/** One request runs at a time; of the questions that arise meanwhile, only the last is asked. */
function track<Question, Answer>(
  questionOf: () => Question | undefined,
  answerTo: (question: Question) => Promise<Answer>,
): Tracked<Answer> {
  const question = computed(questionOf);
  const last = signal<{ question: Question; answer: Answer }>();
  let running = false;

  async function catchUp() {
    const asked = question.peek();
    if (running || asked === undefined) return;
    running = true;
    try {
      last.value = { question: asked, answer: await answerTo(asked) };
      breakdown.value = undefined;
    } catch (cause) {
      reportBreakdown(cause);
    }
    running = false;
    if (question.peek() !== asked) catchUp();
  }

  question.subscribe(catchUp);
  return {
    latest: computed(() => last.value?.answer),
    current: computed(() =>
      last.value?.question === question.value ? last.value?.answer : undefined,
    ),
  };
}

export const solved = track(
  () => doc.value && { doc: doc.value, options: optionsOf(settings.value) },
  async ({ doc, options }) => {
    const text = doc.toString();
    return { text, options, report: await ask("solve", text, options) };
  },
);

/** The present table, once it is known to have an answer. */
const accepted = computed(() => {
  const now = solved.current.value;
  return now?.report.ok ? { ...now, report: now.report } : undefined;
});

export interface Picture {
  report: Success;
  details: Details;
}

export const picture = track(
  () => accepted.value,
  async ({ text, options, report }): Promise<Picture> => ({
    report,
    details: await ask("details", text, options),
  }),
);

function withEntry(entry: string) {
  return accepted.value && entry.trim() ? { ...accepted.value, entry } : undefined;
}

export const explained = track(
  () => withEntry(printedNumber.value),
  ({ text, entry, options }) => ask("explainAnswer", text, entry, options),
);

export const checked = track(
  () => withEntry(planText.value),
  ({ text, entry, options }) => ask("checkPlan", text, entry, options),
);
