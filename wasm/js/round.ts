// Reads what the test loop printed in a terminal.
import type { Trial } from "#engine";
import type { TestCase } from "./types.js";

/** What sh, zsh and PowerShell print where the loop finds no tests, or no index. */
const NOT_FOUND =
  /^(?:test |zsh: no matches found: )\S*\*\.in *$|^(?:head|Get-Content) ?: .*INDEX\.md/m;

/** The line that opens a round, or one that opens a test: the pack's, or a student's own. */
const OPENING = new RegExp(
  `INVEST, seed (-?\\d+)|(${NOT_FOUND.source})|^[^\\S\\n]*test (.+)\\.(?:in|IN)[^\\S\\n]*$`,
  "m",
);

/** The loop prints this after the program's output, on the same line if that has not ended. */
const STATUS = /([^\d\s] *)?exit (-?\d+) *$/gm;

export interface Round {
  /** Unknown if the round's first line is missing. */
  seed?: string;
  /** The loop ran in a folder that lacks the tests, or their index. */
  notFound?: boolean;
  /** What follows each test's name. */
  outputs: Map<string, string>;
}

export const holdsRound = (text: string): boolean =>
  /INVEST, seed -?\d|^[^\S\n]*test \d\d-\S+\.in\s*$/m.test(text) || NOT_FOUND.test(text);

/** A round begins at its seed, at a file that is not found, or where a test comes again. */
export function lastRoundIn(text: string): Round {
  const [, ...parts] = text.split(OPENING);
  let round: Round = { outputs: new Map() };
  for (let at = 0; at < parts.length; at += 4) {
    const [seed, notFound, name = "", output = ""] = parts.slice(at, at + 4);
    if (seed) round = { seed, outputs: new Map() };
    else if (notFound) round = { notFound: true, outputs: new Map() };
    else if (round.outputs.has(name)) round = { outputs: new Map() };
    if (name) round.outputs.set(name, output);
  }
  return round;
}

export interface Attempt extends TestCase {
  printed: string;
}

/** The last status counts. But where a paste may be cut off, "loop exit 18" is only a debug line. */
function split(output: string, mayBeCut: boolean): { printed: string; status?: number } {
  const last = [...output.matchAll(STATUS)].at(-1);
  const [, wordBefore = "", status] = last ?? [];
  if (!last || (mayBeCut && wordBefore && status !== "0")) return { printed: output.trim() };
  return { printed: (output.slice(0, last.index) + wordBefore).trim(), status: Number(status) };
}

/** After `timeout`; and after Ctrl+C, in a shell and on Windows, should the loop outlive that. */
const STOPPED = [124, 130, -1073741510];

/** A test whose end is missing may hang, or may be cut off in the paste. So it is not judged. */
export function trialsOf({ outputs }: Round, tests: TestCase[]) {
  const trials: (Attempt & Trial)[] = [];
  const unended: Attempt[] = [];
  const lastName = [...outputs.keys()].at(-1);
  for (const test of tests) {
    const output = outputs.get(test.name);
    if (output === undefined) continue;
    const { printed, status } = split(output, test.name === lastName);
    const attempt = { ...test, printed };
    const ending = STOPPED.includes(status ?? 0) ? "timeout" : "crash";
    if (status === undefined) unended.push(attempt);
    else if (status === 0) trials.push({ ...attempt, ending: "exit", errorOutput: "" });
    else trials.push({ ...attempt, ending, errorOutput: `Exit status ${status}.` });
  }
  return { trials, unended };
}
