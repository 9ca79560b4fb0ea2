import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { THREE_RUNS } from "../tables.js";
import { folderWith, ROOT, run } from "./programs.js";

const PROGRAM = `import { solve } from "hyperinvest";
const report = await solve(${JSON.stringify(THREE_RUNS)}, { lockIn: 15 });
// @ts-expect-error: only a report that is ok has a schedule
report.schedule;
if (report.ok) console.log(report.bestReturn satisfies number);
`;

test("the tarball gives the command, the typed package and the page", () => {
  const cwd = folderWith({ "package.json": '{ "type": "module" }', "use.ts": PROGRAM });
  expect(run("npm", ["pack", "--pack-destination", cwd], { cwd: ROOT }).status).toBe(0);
  const tarball = readdirSync(cwd).find((name) => name.endsWith(".tgz"));
  expect(
    run("npm", ["install", "--prefer-offline", "--no-audit", `./${tarball}`], { cwd }).status,
  ).toBe(0);

  expect(run("npx", ["--no", "hyperinvest"], { cwd, input: THREE_RUNS }).stdout).toBe("816480\n");
  const stress = run("npx", ["--no", "hyperinvest", "stress", "--", "echo", "7"], { cwd });
  expect(stress.stdout).toContain("prints the same on every table");
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  expect(run(tsc, ["--strict", "--module", "nodenext", "use.ts"], { cwd })).toMatchObject({
    status: 0,
    stdout: "",
  });
  expect(run(process.execPath, ["use.js"], { cwd }).stdout).toBe("816480\n");
  expect(readFileSync(join(cwd, "node_modules/hyperinvest/dist/index.html"), "utf8")).toContain(
    "<title>Hyperinvest",
  );
});

test("every call of the engine has a type", () => {
  const types = readFileSync(join(ROOT, "build/wasm/engine.d.ts"), "utf8");
  expect(types).toContain("solve(table: EmbindString, options: Options)");
  expect(types).not.toMatch(/\bany\b/);
});
