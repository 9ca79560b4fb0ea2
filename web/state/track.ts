// Keeps an answer of the engine up to date with its question, for as long as anything shows it.
import { computed, type ReadonlySignal, signal } from "@preact/signals";

/** Why the engine gave no answer the last time, if it gave none. */
export const engineFailure = signal<string>();

export function reportEngineFailure(cause: unknown): void {
  engineFailure.value = String(cause);
}

const requests = signal(0);
export const busy = computed(() => requests.value > 0);

export interface Tracked<Answer> {
  /** The latest answer, which may be to an older question. */
  latest: ReadonlySignal<Answer | undefined>;
  /** The same, but only while it answers the present question. */
  current: ReadonlySignal<Answer | undefined>;
}

/** One request runs at a time; of the questions that arise meanwhile, only the last is asked. */
export function track<Question, Answer>(
  questionOf: () => Question | undefined,
  answerTo: (question: Question) => Promise<Answer>,
): Tracked<Answer> {
  const question = computed(questionOf);
  let running = false;
  let unsubscribe: (() => void) | undefined;
  const last = signal<{ question: Question; answer: Answer } | undefined>(undefined, {
    watched() {
      unsubscribe = question.subscribe(catchUp);
    },
    unwatched() {
      unsubscribe?.();
      unsubscribe = undefined;
    },
  });

  async function catchUp() {
    const asked = question.peek();
    if (running || asked === undefined || asked === last.peek()?.question) return;
    running = true;
    requests.value = requests.peek() + 1;
    try {
      last.value = { question: asked, answer: await answerTo(asked) };
      engineFailure.value = undefined;
    } catch (cause) {
      reportEngineFailure(cause);
    }
    running = false;
    if (unsubscribe && question.peek() !== asked) catchUp();
    requests.value = requests.peek() - 1;
  }

  return {
    latest: computed(() => last.value?.answer),
    current: computed(() =>
      last.value?.question === question.value ? last.value?.answer : undefined,
    ),
  };
}
