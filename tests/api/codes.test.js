import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const sources = readdirSync("wasm", { recursive: true })
  .filter((file) => /\.(cpp|ts)$/.test(file))
  .map((file) => readFileSync(`wasm/${file}`, "utf8"))
  .join("");
const reference = readFileSync("docs/reference.md", "utf8");

const codesIn = (text) => [...new Set(text.match(/(?<=["`])[a-z][a-z-]+(?=["`])/g))].sort();

test.each([
  ["error", /\b(error|optionError|refuseDate|refusal|failureOf)\([\s{]*"[^"]+"|Text code = .*/g],
  ["note", /\bnote\(\s*"[^"]+"/g],
])("the reference lists the code of each %s, and no other", (kind, uses) => {
  const [table] = reference.match(new RegExp(`^\\| ${kind} \\| meaning.*?\\n\\n`, "ms"));
  expect(codesIn(table.match(/^\|[^|]*/gm).join())).toEqual(codesIn(sources.match(uses).join()));
});
