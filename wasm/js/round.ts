// Reads what the test loop printed in a terminal.
import type { Trial } from "#engine";
import type { TestCase } from "./types.js";

/** The line that opens a round, or one that opens a test. */
const OPENING = /INVEST, seed (-?\d+)|^[^\S\n]*test (\d\d-\S+)\.in[^\S\n]*$/m;

export interface Round {
  /** Unknown if the round's first line is missing. */
  seed?: string;
  /** What follows each test's name. */
  outputs: Map<string, string>;
}

export const holdsRound = (text: string): boolean => OPENING.test(text);

/** A round begins at its seed, or where the tests start over. */
export function lastRoundIn(text: string): Round {
  const [, ...parts] = text.split(OPENING);
  let round: Round = { outputs: new Map() };
  let previous = "";
  for (let at = 0; at < parts.length; at += 3) {
    const [seed, name = "", output = ""] = parts.slice(at, at + 3);
    if (seed) round = { seed, outputs: new Map() };
    else if (name <= previous) round = { outputs: new Map() };
    if (name) round.outputs.set(name, output);
    previous = name;
  }
  return round;
}

/** A test that began and never ended ran out of time. */
export function trialsOf({ outputs }: Round, tests: TestCase[]): (Trial & { name: string })[] {
  return tests.flatMap(({ name, input }) => {
    const output = outputs.get(name);
    if (output === undefined) return [];
    const [, printed = "", status] = output.match(/^(.*?)exit (-?\d+)/s) ?? [];
    const ending = status === undefined ? "timeout" : status === "0" ? "exit" : "crash";
    return {
      name,
      input,
      ending,
      printed: printed.trim(),
      errorOutput: ending === "crash" ? `Exit status ${status}.` : "",
    };
  });
}
