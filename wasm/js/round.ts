// Reads what the test loop printed in a terminal.
import type { Trial } from "#engine";
import type { TestCase } from "./types.js";

export function seedInOutput(output: string): string | undefined {
  return output.match(/INVEST, seed (-?\d+)/)?.[1];
}

/** The tests that a loop's output tells of. One that began and never ended ran out of time. */
export function trialsIn(output: string, tests: TestCase[]): (Trial & { name: string })[] {
  const parts = output.split(/^\s*test (\S+)\.in\s*$/m);
  return tests.flatMap(({ name, input }) => {
    const at = parts.lastIndexOf(name);
    if (at < 0) return [];
    const [, printed = "", status] = parts[at + 1]?.match(/^(.*?)exit (-?\d+)/s) ?? [];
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
