// Reports as lines for a terminal.
import { plainTotal } from "../format.js";
import type { Diagnostic, Explanation, PlanCheck, Success } from "../types.js";
import { type TableCall, WrongCall } from "./arguments.js";

const HINTS: Record<string, string> = {
  "ambiguous-decimal": " Use --decimal point or --decimal comma.",
  "one-security": " Use --product NAME.",
};

export function diagnosticLine(
  { code, message, source, line, column }: Diagnostic,
  call: TableCall,
): string {
  const file = { table: call.file, plan: call.subject, options: "hyperinvest" }[source];
  const place = line === undefined ? "" : `:${line}:${column}`;
  return `${file === "-" ? "<stdin>" : file}${place}: ${message}${HINTS[code] ?? ""}`;
}

export function jsonOf(report: object): string {
  try {
    return JSON.stringify(report, null, 2);
  } catch {
    throw new WrongCall(
      "The report is too long for --json. Leave that out, or ask for fewer runs.",
    );
  }
}

export function resultLines(report: Success | PlanCheck | Explanation): string[] {
  const best = plainTotal(report.bestReturn);
  if ("legal" in report) {
    if (report.planReturn === null) {
      return ["The plan is not legal.", ...report.violations.map(({ message }) => message)];
    }
    const standing = report.shortfall
      ? `${plainTotal(report.shortfall)} short of the best, ${best}`
      : "which is the best";
    return [`The plan is legal. It returns ${plainTotal(report.planReturn)}, ${standing}.`];
  }
  if ("correct" in report) {
    const matches = report.matches.map(({ id, explanation }) => `- ${id}: ${explanation}`);
    return [
      report.verdict,
      ...matches,
      ...(report.correct ? [] : [`The right answer is ${best}.`]),
    ];
  }
  return [best];
}
