// Reports as lines for a terminal.
import { plainTotal } from "../format.js";
import type {
  Diagnostic,
  Explanation,
  Misreading,
  PlanCheck,
  StressReport,
  Success,
} from "../types.js";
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

/** A terminal would obey the control characters in a program's output. */
const harmless = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, "");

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
