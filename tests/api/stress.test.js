import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { solve } from "hyperinvest";
import { expect, test } from "vitest";
import { runProgram } from "../../build/package/cli/program.js";
import { solutionWith } from "../solutions.js";
import { puzzle } from "../tables.js";
import { COMMAND, folderWith, ROOT, run } from "./programs.js";

function stress(program, flags = []) {
  const cwd = folderWith({ solution: program });
  const { status, stdout } = run(COMMAND, ["stress", ...flags, "--", "./solution", "-5", "a b;"], {
    cwd,
    env: { ...process.env, TMPDIR: cwd },
  });
  return { cwd, status, stdout, ...(flags.includes("--json") && JSON.parse(stdout)) };
}

test("docs/invest.cpp passes, also with 1,000 months", async () => {
  const invest = join(ROOT, "build/native/tests/invest");
  const { status, stdout } = run(COMMAND, ["stress", "--json", "--seed", "007", "--", invest]);
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { passed: true, tests: 284, causes: [] }]);
  const input = puzzle(1000);
  expect(run(invest, [], { input }).stdout).toBe(`${(await solve(input)).bestReturn}\n`);
});

test("a misreading is named, on a table that is shrunk to few months and plain prices", () => {
  const report = stress(solutionWith({ lockIn: "14" }), ["--json"]);
  expect(report).toMatchObject({
    status: 1,
    failure: { kind: "wrong-answer", input: expect.stringMatching(/^15\n[19 \n]+$/) },
    causes: [{ id: "lock-in-too-short" }],
    evidence: expect.arrayContaining([expect.stringMatching(/too high on \d+ of 284 tables/)]),
  });
});

test("a crash is shown with its table and its error output; arguments go as typed", () => {
  expect(stress('#!/bin/sh\necho "got <$1> <$2>" >&2; exit 3')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /crashes.* on this table:\n\n2\n(9 9 9 9 9\n){3}\nExpected: 5040\n.*got <-5> <a b;>\nExit status 3/s,
    ),
  });
});

test.each(["sleep 600 & echo $! > pid; wait", "yes & echo $! > pid; wait"])(
  "%s is a time-out, and is ended",
  (body) => {
    const report = stress(`#!/bin/sh\n${body}`, ["--json", "--time-limit", "0.3"]);
    expect(report).toMatchObject({ status: 1, failure: { kind: "timeout" } });
    expect(report.evidence.join(" ")).toMatch(/does not finish in time.*--time-limit/);
    const state = `/proc/${readFileSync(join(report.cwd, "pid"), "utf8").trim()}/stat`;
    expect(existsSync(state) && !readFileSync(state, "utf8").includes(") Z ")).toBe(false);
  },
);

test("a program that has exited is in time, whoever holds its output open", async () => {
  const holder = `require("child_process").spawn("sleep", ["3"], { detached: true, stdio: "inherit" }).unref()`;
  const command = [process.execPath, "-e", `${holder}; console.log("7" + "\\n".repeat(2000))`];
  expect(await runProgram(command, "", 2)).toMatchObject({ ending: "exit", printed: "7" });
});

test("an answer is kept, however much follows it", async () => {
  const { printed } = await runProgram(["sh", "-c", "echo 5040; yes debug | head -99999"], "", 9);
  expect(printed).toMatch(/^5040\ndebug/);
});

test("of a long error output, the start and the end are kept", async () => {
  const script = "(echo overflow; yes legend | head -999; echo aborting) >&2; exit 1";
  const { errorOutput } = await runProgram(["sh", "-c", script], "", 9);
  expect(errorOutput).toMatch(/^overflow\n.{1900,2000}\naborting\nExit status 1.$/s);
});

test("a long table goes to a file", () => {
  const program = solutionWith({}).replace("print", "if (m > 990) exit 1; print");
  const { stdout } = stress(program);
  const path = stdout.match(/on the table in (.*)/)[1];
  expect(readFileSync(path, "utf8")).toMatch(/^99\d\n/);
  expect(stdout.split("\n").length).toBeLessThan(20);
});

test.each(["./no-such-program", "./README.md/x"])("%s cannot start: a wrong call", (program) => {
  expect(run(COMMAND, ["stress", "--", program], { cwd: ROOT })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Cannot start"),
  });
});

test.each([
  ["sol.py", "stress -- python3 sol.py"],
  ["my sol.cpp", "c++ -O2 'my sol.cpp' -o solution && hyperinvest stress -- ./solution"],
  ["sol", "stress -- ./sol"],
])("for %s, the right call is shown", (name, call) => {
  expect(run(COMMAND, ["stress", "--", name], { cwd: folderWith({ [name]: "" }) })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${call}\n`),
  });
});
