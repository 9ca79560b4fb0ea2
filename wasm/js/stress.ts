// Tries a program on many tables, and shrinks a failure. The engine makes and judges the tables.
import type { Trial } from "#engine";
import { engine } from "./engine.js";
import { diagnose } from "./internal.js";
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
  const inputs = calls.makeStressInputs(seed);
  for (const [index, input] of inputs.entries()) {
    showProgress(`Test ${index + 1} of ${inputs.length}`);
    await run(input);
  }
  const tests = trials.length;

  const { failure } = await diagnose(trials);
  const deadline = performance.now() + Math.max(LEAST_SHRINKING_MS, performance.now() - start);
  const tried = new Set(inputs);
  let simpler = failure ? calls.simplerInputs(failure.input) : [];
  // After a success it goes on from the same place in the new list, and comes round to the start.
  let place = 0;
  for (let misses = 0; misses < simpler.length && performance.now() < deadline; ) {
    place %= simpler.length;
    const input = simpler[place] as string;
    if (!tried.has(input) && (await run(input)) === failure?.kind) {
      showProgress(`Shrinking: ${Number.parseInt(input, 10)} months`);
      simpler = calls.simplerInputs(input);
      misses = 0;
    } else {
      place++;
      misses++;
    }
    tried.add(input);
  }

  const { marks, ...found } = await diagnose(trials);
  return { ok: true, passed: !found.failure, tests, ...found };
}
