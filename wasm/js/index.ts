// The package. Bad input gives a report with `ok: false`, never an exception.
import { engine, settingsOf, textOf } from "./engine.js";
import { reportOf, scheduleOf } from "./reports.js";
import type { Explanation, Failure, Input, Options, PlanCheck, Report, TestCase } from "./types.js";

export type * from "./types.js";

/** Finds the best return from a price table, and the schedule that earns it. */
export async function solve(table: Input, options?: Options): Promise<Report> {
  const text = textOf(table, "table");
  if (typeof text !== "string") return text;
  return reportOf((await engine()).solve(text, settingsOf(options)));
}

/** Says whether a plan (one run a line, as "gold 18") is legal, and what it earns. */
export async function checkPlan(
  table: Input,
  planText: Input,
  options?: Options,
): Promise<PlanCheck | Failure> {
  const text = textOf(table, "table");
  if (typeof text !== "string") return text;
  const plan = textOf(planText, "plan");
  if (typeof plan !== "string") return plan;
  const checked = (await engine()).check(text, settingsOf(options), plan);
  const report = reportOf(checked.solved);
  if (!report.ok) return report;
  const legal = checked.violations.length === 0;
  return {
    ...report,
    legal,
    planReturn: legal ? checked.plan.total : null,
    shortfall: legal ? checked.shortfall : null,
    planSchedule: scheduleOf(checked.plan, checked.solved),
    violations: checked.violations.map(({ month, message }) => ({ month: month + 1, message })),
  };
}

/** Says whether a program's number is right and, if not, which misreadings give exactly it. */
export async function explainAnswer(
  table: Input,
  printedNumber: number | bigint | string,
  options?: Options,
): Promise<Explanation | Failure> {
  const text = textOf(table, "table");
  if (typeof text !== "string") return text;
  const { solved, correct, verdict, matches } = (await engine()).explain(
    text,
    settingsOf(options),
    String(printedNumber).trim(),
  );
  const report = reportOf(solved);
  if (!report.ok) return report;
  return {
    ...report,
    correct,
    verdict,
    matches: matches.map(({ id, explanation, scored }) => ({
      id,
      explanation,
      schedule: scheduleOf(scored, solved),
    })),
  };
}

/** Makes puzzle inputs with their answers. The same seed gives the same bytes; the default is 1. */
export async function makeTests(options?: {
  seed?: number | bigint | string | undefined;
}): Promise<TestCase[]> {
  return (await engine()).tests(String(options?.seed ?? 1));
}
