// Lays a test pack out as files, for the command's folder and the page's zip alike.
import type { TestCase } from "./types.js";

export const SHELL_LOOP = `for input in *.in; do
  ./solution < "$input" | diff -qwB - "\${input%.in}.out" > /dev/null || echo "wrong: $input"
done`;

export function isSeed(text: string): boolean {
  return /^(0|-?[1-9]\d*)$/.test(text);
}

export function packFiles(tests: TestCase[], seed: string): Record<string, string> {
  const files: Record<string, string> = {};
  for (const { name, input, output } of tests) {
    files[`${name}.in`] = input;
    files[`${name}.out`] = output;
  }
  files["INDEX.md"] = [
    `# Tests for INVEST, seed ${seed}\n`,
    "A test that is named after a misreading is short, and made to show it. To run a program:\n",
    `\`\`\`sh\n${SHELL_LOOP}\n\`\`\`\n`,
    "| test | catches |",
    "| --- | --- |",
    ...tests.map(({ name, catches }) => `| ${name} | ${catches.join(", ")} |`),
    "",
  ].join("\n");
  return files;
}
