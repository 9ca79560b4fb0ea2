// Tries a program on many tables, and shrinks a failure. The engine makes and judges the tables.
import { engine } from "./engine.js";
import { diagnose, type Trial } from "./internal.js";
import type { StressReport } from "./types.js";

/** Each costs the whole time limit. */
const MOST_TIMEOUTS = 3;
const LEAST_SHRINKING_MS = 5000;

export async function stress(
  seed: string,
  runOn: (input: string) => Promise<Trial>,
  showProgress: (words: string) => void,
): Promise<StressReport> {
  const calls = await engine();
  const trials: Trial[] = [];
  const timedOut = () => trials.filter(({ ending }) => ending === "timeout");
  const run = async (input: string): Promise<string | undefined> => {
    const slow = timedOut();
    if (slow.length >= MOST_TIMEOUTS || slow.some((each) => each.input.length <= input.length))
      return;
    const trial = await runOn(input);
    trials.push(trial);
    return calls.markOf(trial);
  };

  const start = performance.now();
  const inputs: string[] = calls.makeStressInputs(seed);
  for (const [index, input] of inputs.entries()) {
    showProgress(`Test ${index + 1} of ${inputs.length}`);
    await run(input);
  }
  const tests = trials.length;

  const { failure } = await diagnose(trials);
  const deadline = performance.now() + Math.max(LEAST_SHRINKING_MS, performance.now() - start);
  const tried = new Set(inputs);
  // After a success it goes on from the same place in the new list, and comes round to the start.
  let simpler: string[] = failure ? calls.simplerInputs(failure.input) : [];
  for (let at = 0, misses = 0; misses < simpler.length && performance.now() < deadline; ) {
    const input = simpler[at % simpler.length] as string;
    const fails = !tried.has(input) && (await run(input)) === failure?.kind;
    tried.add(input);
    if (fails) {
      showProgress(`Shrinking: ${Number.parseInt(input, 10)} months`);
      [simpler, at, misses] = [calls.simplerInputs(input), at % simpler.length, 0];
    } else {
      [at, misses] = [at + 1, misses + 1];
    }
  }

  const { marks, ...found } = await diagnose(trials);
  return { ok: true, passed: !found.failure, tests, ...found };
}
