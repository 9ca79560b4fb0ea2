// Reports as lines for a terminal.
import { plainTotal } from "../format.js";
import type { Explanation, Misreading, PlanCheck, StressReport, Success } from "../types.js";
import { type TableCall, WrongCall } from "./arguments.js";
import type { Placed } from "./table.js";

/** A terminal would obey the control characters in a file's name or a program's output. */
const harmless = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, "");

const HINTS: Record<string, string> = {
  "ambiguous-decimal": " Use --decimal point or --decimal comma.",
  "one-security": " Use --product NAME.",
};

export function diagnosticLine(finding: Placed, { files, subject }: TableCall): string {
  const { code, message, source, line, column } = finding;
  const table = finding.file ?? files.join(", ");
  const file = { table, plan: subject, options: "hyperinvest" }[source];
  const place = line === undefined ? "" : `:${line}:${column}`;
  return `${file === "-" ? "<stdin>" : harmless(file)}${place}: ${message}${HINTS[code] ?? ""}`;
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

const misreadingLine = ({ id, explanation }: Misreading): string => `- ${id}: ${explanation}`;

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
    const [suspect] = report.matches;
    const confirmation = suspect && [
      `\nTo confirm ${suspect.id}, run the program on this table. With that mistake it prints ${suspect.example.wrong}, not ${suspect.example.right}.\n`,
      suspect.example.input.trimEnd(),
    ];
    return [
      report.verdict,
      ...report.matches.map(misreadingLine),
      ...(report.correct ? [] : [`The right answer is ${best}.`]),
      ...(confirmation ?? []),
    ];
  }
  return [best];
}

const FAILURES = {
  "wrong-answer": "gives a wrong answer",
  format: "prints the right value in the wrong form",
  crash: "crashes",
  timeout: "runs out of time",
};

export function stressLines({ tests, failure, causes, evidence }: StressReport): string[] {
  if (!failure) return [`The program passes all ${tests} tests.`];
  const { kind, input, expected, printed, errorOutput, schedule } = failure;
  const runs = schedule.map(
    ({ product, firstMonth, lastMonth }) =>
      `${product} ${[...new Set([firstMonth, lastMonth])].join("–")}`,
  );
  return [
    `The program ${FAILURES[kind]} on this table:\n\n${input}`,
    `Expected: ${expected}`,
    `Printed:  ${harmless(printed.slice(-200)) || "nothing"}`,
    `The best schedule: ${runs.join(", ")}\n`,
    ...(kind === "crash" ? [`The end of its error output:\n${harmless(errorOutput)}\n`] : []),
    ...(causes.length > 0 ? ["This predicts its output on every table that was tried:"] : []),
    ...causes.map(misreadingLine),
    ...evidence,
  ];
}
