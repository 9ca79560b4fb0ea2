// Tries a program on many tables, and shrinks a failure. The engine makes and judges the tables.
import type { Trial } from "#engine";
import { engine } from "./engine.js";
import { diagnose } from "./internal.js";
import type { StressReport } from "./types.js";

const LEAST_SHRINKING_MS = 5000;

export async function stress(
  seed: string,
  runOn: (input: string) => Promise<Trial>,
  showProgress: (words: string) => void,
): Promise<StressReport> {
  const calls = await engine();
  const trials: Trial[] = [];
  let longest = Infinity;
  const run = async (input: string): Promise<string | undefined> => {
    if (input.length > longest) return;
    const trial = await runOn(input);
    trials.push(trial);
    // Each time-out costs the whole limit, so only clearly shorter tables follow one.
    if (trial.ending === "timeout") longest = input.length * 0.75;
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

  const { marks, severalNumbers, ...found } = await diagnose(trials, tests);
  if (marks.includes("timeout"))
    found.evidence.push(
      "After a time-out, only shorter tables were tried. Use --time-limit to allow more time.",
    );
  return { ok: true, passed: !found.failure, tests, ...found };
}
