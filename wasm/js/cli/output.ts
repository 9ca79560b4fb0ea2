// Reports as lines for a terminal.
import type { Product } from "#engine";
import { currenciesOnOffer, productsIn } from "../currencies.js";
import { excerptOf, percent, plainTotal, runsInWords } from "../format.js";
import type { Explanation, Misreading, PlanCheck, StressReport, Success } from "../types.js";
import { type TableCall, WrongCall } from "./arguments.js";
import type { Placed } from "./table.js";

/** A terminal would obey the control characters in a file's name or a program's output. */
const harmless = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, "");

export function diagnosticLine(finding: Placed, { files, subject }: TableCall): string {
  const { code, message, source, line, column } = finding;
  const table = finding.file ?? files.join(", ");
  const file = { table, plan: subject, options: "hyperinvest" }[source];
  const place = line === undefined ? "" : `:${line}:${column}`;
  const hint = code === "ambiguous-decimal" ? " Use --decimal point or --decimal comma." : "";
  return harmless(`${file === "-" ? "<stdin>" : file}${place}: ${message}${hint}`);
}

/** The flags that choose these products, quoted for a shell. */
function flagsFor(products: Product[]): string {
  const flags = products.map(
    ({ name }) => `--product${name.startsWith("-") ? "=" : " "}'${name.replaceAll("'", "'\\''")}'`,
  );
  const more = flags.splice(20).length;
  return harmless(`${flags.join(" ")}${more ? ` and ${more} more` : ""}`);
}

/** How to answer the question of the columns, and that of the currency. */
export function choiceLines(products: Product[], asksForCurrency: boolean): string[] {
  const choices: [string, Product[]][] = [
    ["The likely price", products.filter(({ isLikelyPrice }) => isLikelyPrice)],
    ["Choose from", products.filter(({ inQuestion }) => inQuestion)],
    ["To keep the others, add", products.filter(({ inPlay }) => inPlay)],
  ];
  for (const currency of asksForCurrency ? currenciesOnOffer(products) : [])
    choices.push([`For ${currency}`, productsIn(products, currency)]);
  return choices.flatMap(([label, some]) => (some[0] ? `${label}: ${flagsFor(some)}` : []));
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

/** So that both lists fit on a screen. */
const MOST_LISTED = 8;

/** The first items in two columns, and how many more there are. */
function listLines(title: string, items: [string, string][]): string[] {
  const shown = items.slice(0, MOST_LISTED);
  const width = Math.max(...shown.map(([left]) => left.length));
  const more = items.length - shown.length;
  return [
    title,
    ...shown.map(([left, right]) => `  ${left.padStart(width)}  ${harmless(right)}`),
    ...(more > 0 ? [`  and ${more} more, which --json lists`] : []),
  ];
}

/** What a spreadsheet's answer buys, so that a column that is no price can be seen. */
export function purchaseLines({ schedule, heldAlone = [], yearlyRate = 0 }: Success): string[] {
  const runs = schedule.map((run): [string, string] => {
    const ends = new Set([run.firstDate ?? run.firstMonth, run.lastDate ?? run.lastMonth]);
    return [[...ends].join(" to "), run.product];
  });
  const totals = heldAlone
    .toSorted((a, b) => (b.total ?? 0) - (a.total ?? 0))
    .map(({ product, total }): [string, string] => [total?.toFixed(2) ?? "has gaps", product]);
  return [
    ...listLines("The best plan buys, in these months:", runs),
    ...listLines("Held alone, each product returns:", totals),
    `The best plan's yearly rate is ${percent(yearlyRate)}.`,
  ];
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
    const nextStep = suspect && [
      "\nOne table can rule a mistake out, but never prove it. `hyperinvest stress` tries hundreds.",
      `On the table below, the answer is ${suspect.example.right}, and ${suspect.id} alone gives ${suspect.example.wrong}.\n`,
      suspect.example.input.trimEnd(),
    ];
    return [
      report.verdict,
      ...(report.correct ? [] : [`The right answer is ${best}.`]),
      ...(suspect ? ["Known mistakes that give exactly this number:"] : []),
      ...report.matches.map(misreadingLine),
      ...(nextStep ?? []),
    ];
  }
  return [best];
}

const FAILURES = {
  "wrong-answer": "does not print the right answer",
  format: "does not print the answer's digits alone",
  crash: "crashes, or ends with a status other than 0,",
  timeout: "runs out of time",
};

/** With a path, the failing table is in that file. */
export function stressLines(report: StressReport, path: string | undefined): string[] {
  const { tests, failure, causes, evidence } = report;
  if (!failure) return [`The program passes all ${tests} tests.`];
  const { kind, input, expected, printed, errorOutput, schedule } = failure;
  return [
    `The program ${FAILURES[kind]} on ${path ? `the table in ${path}\n` : `this table:\n\n${input}`}`,
    `Expected: ${expected}`,
    `Printed:  ${harmless(excerptOf(printed))}`,
    `The best schedule: ${runsInWords(schedule)}\n`,
    ...(kind === "crash" ? [`Its error output:\n${harmless(errorOutput)}\n`] : []),
    ...(causes.length > 0
      ? [
          "Known mistakes that give its output on every table tried, wherever they allow a plan:",
          ...causes.map(misreadingLine),
          "",
        ]
      : []),
    ...evidence,
  ];
}
