#!/usr/bin/env node
// The `hyperinvest` command.
import { createRequire } from "node:module";
import { refusal } from "../engine.js";
import { checkPlan, explainAnswer, makeTests, solve } from "../index.js";
import { optionsOf, solveInDetail } from "../internal.js";
import { HOW_TO_TEST, packFiles, TERMINALS } from "../pack.js";
import { stress } from "../stress.js";
import type { Explanation, Input, PlanCheck, Report } from "../types.js";
import type { StressCall, TableCall, TestsCall } from "./arguments.js";
import { HELP, readCall, WrongCall } from "./arguments.js";
import { print, readInput, writeFolder, writeTemporary } from "./files.js";
import {
  choiceLines,
  diagnosticLine,
  jsonOf,
  purchaseLines,
  resultLines,
  stressLines,
} from "./output.js";
import { runProgram } from "./program.js";
import { inItsFile, readTable } from "./table.js";

async function reportFor(call: TableCall, input: Input): Promise<Report | PlanCheck | Explanation> {
  const { command, subject, files } = call;
  const options = await optionsOf(input, call.options);
  const plan = command === "check" ? await readInput(subject) : undefined;
  const report = await (plan
    ? checkPlan(input, plan, options)
    : command === "why"
      ? explainAnswer(input, subject, options)
      : solve(input, options));
  if (files.length === 1) return report;
  return report.ok
    ? { ...report, notes: report.notes.map(inItsFile) }
    : { ...report, errors: report.errors.map(inItsFile) };
}

/** These options are well formed, and it is the table that does not fit them. */
const NOT_IN_THE_TABLE = ["unknown-product", "bad-period"];

function statusOf(report: Report | PlanCheck | Explanation): number {
  if ("legal" in report) return report.legal ? 0 : 1;
  if ("correct" in report) return report.correct ? 0 : 1;
  if (report.ok) return 0;
  const ofOptions = report.errors.filter(({ source }) => source === "options");
  return ofOptions.every(({ code }) => NOT_IN_THE_TABLE.includes(code)) ? 1 : 2;
}

async function answer(call: TableCall): Promise<number> {
  const input = await readTable(call.files);
  const report = await reportFor(call, input);
  const isSheet = report.ok && report.format !== "puzzle";
  if (isSheet) console.error(report.summary);
  for (const each of report.ok ? report.notes : report.errors)
    console.error(diagnosticLine(each, call));
  const asks = (code: string) => !report.ok && report.errors.some((each) => each.code === code);
  if (asks("one-security") || asks("several-currencies")) {
    const { contents } = await solveInDetail(input, { decimal: call.options.decimal });
    console.error(choiceLines(contents?.products ?? [], asks("several-currencies")).join("\n"));
  }
  if (isSheet) console.error(["", ...purchaseLines(report), ""].join("\n"));
  if (call.json) await print(jsonOf(report));
  else if (report.ok) await print(resultLines(report).join("\n"));
  return statusOf(report);
}

async function writeTests({ folder, seed, force }: TestsCall): Promise<number> {
  const tests = await makeTests({ seed });
  writeFolder(folder, packFiles(tests, seed), force);
  await print(
    `Wrote ${tests.length} tests and INDEX.md to ${folder}.\n${HOW_TO_TEST}\n\n${TERMINALS.Shell.loop}`,
  );
  return 0;
}

/** A longer failing table goes to a file, not to the terminal. */
const MOST_MONTHS_SHOWN = 60;

async function testProgram({ program, seed, seconds, json }: StressCall): Promise<number> {
  // A signal would otherwise end this process without the handlers that end the program.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.once(signal, () => process.exit(130));
  const showProgress = (words: string) =>
    process.stderr.isTTY && process.stderr.write(`\r\x1b[K${words}`);
  const report = await stress(
    seed,
    (input) => runProgram(program, input, seconds),
    showProgress,
  ).finally(() => showProgress(""));
  const table = report.failure?.input ?? "";
  const isLong = !json && Number.parseInt(table, 10) > MOST_MONTHS_SHOWN;
  const path = isLong ? writeTemporary("failing.in", table) : undefined;
  await print(json ? jsonOf(report) : stressLines(report, path).join("\n"));
  return report.passed ? 0 : 1;
}

async function main(args: string[]): Promise<number> {
  try {
    const call = readCall(args);
    if (call.command === "tests") return await writeTests(call);
    if (call.command === "stress") return await testProgram(call);
    if ("files" in call) return await answer(call);
    const { version } = createRequire(import.meta.url)("hyperinvest/package.json");
    await print(call.command === "help" ? HELP : version);
    return 0;
  } catch (error) {
    if (!(error instanceof WrongCall)) throw error;
    console.error(`hyperinvest: ${error.message}\nSee hyperinvest --help.`);
    if (args.find((arg) => arg === "--json" || arg === "--") === "--json")
      console.log(jsonOf(refusal("wrong-call", error.message, "options")));
    return 2;
  }
}

process.exitCode = await main(process.argv.slice(2));
