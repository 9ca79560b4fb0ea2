// Lays a test pack out as files, for the command's folder and the page's zip alike.
import type { TestCase } from "./types.js";

/**
 * Each loop prints what round.ts reads; the index's first line tells the seed. PowerShell's pipe
 * may add a byte-order mark, and it sets no status for a program that does not start.
 */
export const TERMINALS = {
  Shell: {
    loop: `head -1 INDEX.md; for t in [0-9][0-9]-*.in; do echo "test $t"; ./solution < "$t" 2> /dev/null; echo " exit $?"; done`,
    oneTest: (name: string): string => `./solution < ${name}.in`,
  },
  PowerShell: {
    loop: `$OutputEncoding = [Text.UTF8Encoding]::new($false); Get-Content INDEX.md -First 1; foreach ($t in Get-ChildItem [0-9][0-9]-*.in) { "test $($t.Name)"; $global:LASTEXITCODE = 127; Get-Content -LiteralPath $t.FullName | ./solution 2> $null; " exit $LASTEXITCODE" }`,
    oneTest: (name: string): string => `Get-Content ${name}.in | ./solution`,
  },
};

export const HOW_TO_TEST = `Run this loop beside the tests, with your own command in place of
./solution, and paste what it prints on the Hyperinvest page.`;

/** A whole number in its plain form: "007" is the seed 7. */
export function seedIn(text: string): string | undefined {
  return /^[+-]?\d+$/.test(text.trim()) ? String(BigInt(text)) : undefined;
}

export function packFiles(tests: TestCase[], seed: string): Record<string, string> {
  const files: Record<string, string> = {};
  for (const { name, input, output } of tests) {
    files[`${name}.in`] = input;
    files[`${name}.out`] = output;
  }
  files["INDEX.md"] = [
    `# Tests for INVEST, seed ${seed}\n`,
    `Each .out file holds the answer to its .in file. ${HOW_TO_TEST}\n`,
    ...Object.entries(TERMINALS).map(([name, { loop }]) => `${name}:\n\n    ${loop}\n`),
    "| test | what it is for |",
    "| --- | --- |",
    ...tests.map(({ name, purpose }) => `| ${name} | ${purpose} |`),
    "",
  ].join("\n");
  return files;
}
