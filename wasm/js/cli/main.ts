#!/usr/bin/env node
// The `hyperinvest` command.
import { createRequire } from "node:module";
import { refusal } from "../engine.js";
import { checkPlan, explainAnswer, makeTests, solve } from "../index.js";
import { isSeed, packFiles, SHELL_LOOP } from "../pack.js";
import type { Explanation, PlanCheck, Report } from "../types.js";
import { HELP, readCall, type TableCall, type TestsCall, WrongCall } from "./arguments.js";
import { print, readInput, writeFolder } from "./files.js";
import { diagnosticLine, jsonOf, resultLines } from "./output.js";

async function reportFor({
  command,
  subject,
  file,
  options,
}: TableCall): Promise<Report | PlanCheck | Explanation> {
  const plan = command === "check" ? await readInput(subject) : undefined;
  const table = await readInput(file);
  if (plan) return checkPlan(table, plan, options);
  return command === "why" ? explainAnswer(table, subject, options) : solve(table, options);
}

async function answer(call: TableCall): Promise<number> {
  const report = await reportFor(call);
  if (report.ok && report.format !== "puzzle") console.error(report.summary);
  for (const each of report.ok ? report.notes : report.errors)
    console.error(diagnosticLine(each, call));
  if (call.json) await print(jsonOf(report));
  else if (report.ok) await print(resultLines(report).join("\n"));

  if (report.ok)
    return ("legal" in report && !report.legal) || ("correct" in report && !report.correct) ? 1 : 0;
  return report.errors.some(
    ({ source, code }) =>
      source === "options" && code !== "unknown-product" && code !== "bad-period",
  )
    ? 2
    : 1;
}

async function writeTests({ folder, seed, force }: TestsCall): Promise<number> {
  if (!isSeed(seed)) throw new WrongCall(`The seed must be a whole number, not "${seed}".`);
  const tests = await makeTests({ seed });
  writeFolder(folder, packFiles(tests, seed), force);
  await print(
    `Wrote ${tests.length} tests and INDEX.md to ${folder}. To run a program there:\n\n${SHELL_LOOP}`,
  );
  return 0;
}

async function main(args: string[]): Promise<number> {
  try {
    const call = readCall(args);
    if (call.command === "tests") return await writeTests(call);
    if ("file" in call) return await answer(call);
    await print(
      call.command === "help"
        ? HELP
        : createRequire(import.meta.url)("hyperinvest/package.json").version,
    );
    return 0;
  } catch (error) {
    if (!(error instanceof WrongCall)) throw error;
    console.error(`hyperinvest: ${error.message} See hyperinvest --help.`);
    if (args.includes("--json"))
      console.log(jsonOf(refusal("wrong-call", error.message, "options")));
    return 2;
  }
}

process.exitCode = await main(process.argv.slice(2));
