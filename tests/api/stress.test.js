import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { solutionWith } from "../solutions.js";
import { COMMAND, folderWith, run } from "./programs.js";

function stress(program, flags = []) {
  const cwd = folderWith({ solution: program });
  const { status, stdout } = run(COMMAND, ["stress", ...flags, "--", "./solution", "-5", "a b;"], {
    cwd,
  });
  return { cwd, status, stdout, ...(flags.includes("--json") && JSON.parse(stdout)) };
}

const monthsOf = ({ input }) => Number.parseInt(input, 10);

test("a right program passes", () => {
  expect(stress(solutionWith({}), ["--json", "--seed", "007"])).toMatchObject({
    status: 0,
    passed: true,
    tests: 280,
    causes: [],
  });
});

test.each([
  [{ lockIn: "14" }, "lock-in-too-short", 15],
  [{ months: "m - 1" }, "skips-last-month", 2],
])("%j is named as %s, on a table of %i months", (slip, id, months) => {
  const report = stress(solutionWith(slip), ["--json"]);
  expect(report).toMatchObject({ status: 1, failure: { kind: "wrong-answer" }, causes: [{ id }] });
  expect(monthsOf(report.failure)).toBe(months);
  expect(report.failure.input).toMatch(/^\d+\n[19 \n]+$/);
});

test.each([
  [{ lockIn: "(t < 28 ? 15 : 14)" }, "wrong-answer", /always too high/],
  [{ print: 'printf "%d", answer / 2520 * 2250' }, "wrong-answer", /check the amount/],
  [{ print: 'printf "%d", (answer > 32767 ? -answer : answer)' }, "wrong-answer", /overflow/],
  [{ products: "4" }, "wrong-answer", /always too low/],
  [{ print: 'printf "%d", (m < 15 ? 0 : answer)' }, "wrong-answer", /under 15 months/],
  [{ print: 'printf "%g", answer' }, "wrong-answer", /six digits/],
  [{ print: 'printf "Total: %.1f", answer' }, "format", /a judge rejects/],
  [{ print: "if (m > 300) exit 3; print answer" }, "crash", /long tables, from 301 months/],
])("%j names no cause, but its evidence", (slip, kind, words) => {
  const report = stress(solutionWith(slip), ["--json"]);
  expect(report).toMatchObject({ failure: { kind }, causes: [] });
  expect(report.evidence.join()).toMatch(words);
});

test("a crash is shown with its table and the end of its error output; arguments go as typed", () => {
  expect(stress('#!/bin/sh\necho "got <$1> <$2>" >&2; exit 3')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /crashes on this table:\n\n2\n(9 9 9 9 9\n){3}\nExpected: 5040\n.*got <-5> <a b;>\nExit status 3/s,
    ),
  });
});

test.each(["sleep 600 & echo $! > pid; wait", "yes & echo $! > pid; wait"])(
  "%s is a time-out, and is ended",
  (body) => {
    const report = stress(`#!/bin/sh\n${body}`, ["--json", "--time-limit", "0.3"]);
    expect(report).toMatchObject({ status: 1, failure: { kind: "timeout" } });
    const state = `/proc/${readFileSync(join(report.cwd, "pid"), "utf8").trim()}/stat`;
    expect(existsSync(state) && !readFileSync(state, "utf8").includes(") Z ")).toBe(false);
  },
);

test("a program that cannot start is a wrong call", () => {
  expect(run(COMMAND, ["stress", "--", "./no-such-program"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Cannot start"),
  });
});
