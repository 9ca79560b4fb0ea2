// The package. Bad input gives a report with `ok: false`, never an exception.
import { ask, engine, utf8Of } from "./engine.js";
import type { Explanation, Failure, Input, Options, PlanCheck, Report, TestCase } from "./types.js";

export type * from "./types.js";

/** Finds the best return from a price table, and the schedule that earns it. */
export function solve(table: Input, options?: Options): Promise<Report> {
  return ask(table, options, (engine, ...args) => engine.solve(...args));
}

/** Says whether a plan (runs such as "gold 18", on lines or between commas) is legal, and what it earns. */
export function checkPlan(
  table: Input,
  planText: Input,
  options?: Options,
): Promise<PlanCheck | Failure> {
  const plan = utf8Of(planText, "plan");
  return ask(table, options, (engine, ...args) =>
    "errors" in plan ? plan : engine.checkPlan(...args, plan),
  );
}

/** Says whether a program's number is right and, if not, which misreadings give exactly it. */
export function explainAnswer(
  table: Input,
  printedNumber: number | bigint | string,
  options?: Options,
): Promise<Explanation | Failure> {
  const printed = String(printedNumber).trim();
  return ask(table, options, (engine, ...args) => engine.explainAnswer(...args, printed));
}

/** Makes puzzle inputs with their answers. The same seed gives the same bytes; the default is 1. */
export async function makeTests(options?: {
  seed?: number | bigint | string | undefined;
}): Promise<TestCase[]> {
  const seed = String(options?.seed ?? 1);
  return (await engine()).makeTests(seed);
}
