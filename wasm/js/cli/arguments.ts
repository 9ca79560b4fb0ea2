// Reads the command line.
import { parseArgs } from "node:util";
import type { TypedOptions } from "../internal.js";
import { seedIn } from "../pack.js";
import type { Options } from "../types.js";

export const HELP = `Usage:
  hyperinvest [FILE]... [options]                  print the best return
  hyperinvest check PLAN_FILE [FILE]... [options]  check a plan: one run a line, as "gold 18"
  hyperinvest why NUMBER [FILE]... [options]       explain a program's answer
  hyperinvest tests DIR [--seed N] [--force]       write a test pack
  hyperinvest stress [--seed N] [--time-limit SECONDS] [--json] -- COMMAND [ARGUMENT]...
                                                   find a small table on which a program fails

Without FILE, or with -, the table is read from standard input.
Several files are joined by date.

COMMAND is what starts your program:
  hyperinvest stress -- python3 sol.py
  c++ -O2 sol.cpp -o sol && hyperinvest stress -- ./sol

Options:
  --amount N             paid in each month (2520)
  --lock-in N            buy a product for at least N months in a row (15)
  --product NAME         use only this product; may be repeated
  --decimal point|comma  the table's decimal mark
  --from MONTH           the first month of buying: 2020-01, a year, or its number
  --to MONTH             the last month of buying
  --json                 print the whole report
  --seed N               which tests to make (1)
  --time-limit SECONDS   for each run of the program (2)
  --force                overwrite the pack's files
  --help, --version

Exit status: 0; 1 for a refused table, an unknown product, a month outside the
table, an illegal plan, a wrong number or a failing program; 2 for a wrong call.`;

/** A mistake in the call, as opposed to one in the table. */
export class WrongCall extends Error {}

export interface TableCall {
  command: "solve" | "check" | "why";
  /** The plan's file or the printed number. */
  subject: string;
  files: string[];
  options: TypedOptions;
  json: boolean;
}

export interface TestsCall {
  command: "tests";
  folder: string;
  seed: string;
  force: boolean;
}

export interface StressCall {
  command: "stress";
  program: string[];
  seed: string;
  seconds: number;
  json: boolean;
}

export type Call =
  TableCall | TestsCall | StressCall | { command: "help" } | { command: "version" };

const FLAGS = {
  amount: { type: "string" },
  "lock-in": { type: "string" },
  product: { type: "string", multiple: true },
  decimal: { type: "string" },
  from: { type: "string" },
  to: { type: "string" },
  json: { type: "boolean" },
  seed: { type: "string" },
  "time-limit": { type: "string" },
  force: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
} as const;

const TABLE_FLAGS = ["amount", "lock-in", "product", "decimal", "from", "to", "json"];

const COMMANDS = {
  solve: { operand: "", flags: TABLE_FLAGS },
  check: { operand: "PLAN_FILE", flags: TABLE_FLAGS },
  why: { operand: "NUMBER", flags: TABLE_FLAGS },
  tests: { operand: "DIR", flags: ["seed", "force"] },
  stress: { operand: "COMMAND", flags: ["seed", "time-limit", "json"] },
};

function parse(args: string[]) {
  // parseArgs takes -500 for a flag, but not " -500".
  const shielded = args.map((arg) => (/^-\.?\d/.test(arg) ? ` ${arg}` : arg));
  try {
    const { values, positionals } = parseArgs({
      args: shielded,
      options: FLAGS,
      allowPositionals: true,
    });
    return { values, words: positionals.map((word) => word.replace(/^ (?=-)/, "")) };
  } catch (error) {
    throw new WrongCall((error as Error).message.replace(/\. To specify.*/s, "."));
  }
}

export function readCall(args: string[]): Call {
  const { values, words } = parse(args);
  if (values.help) return { command: "help" };
  if (values.version) return { command: "version" };

  const command =
    (["check", "why", "tests", "stress"] as const).find((name) => name === words[0]) ?? "solve";
  const { operand, flags } = COMMANDS[command];
  const [, subject = ""] = operand ? words.splice(0, 2) : [];
  if (operand && !subject) throw new WrongCall(`${command} needs a ${operand}.`);
  const foreign = Object.keys(values).find((flag) => !flags.includes(flag));
  if (foreign) throw new WrongCall(`--${foreign} does not go with this command.`);
  const seed = seedIn(values.seed ?? "1");
  if (!seed) throw new WrongCall(`The seed must be a whole number, not "${values.seed}".`);
  const json = values.json ?? false;

  if (command === "stress") {
    const seconds = Number(values["time-limit"] ?? 2);
    if (!(seconds > 0 && seconds <= 86_400))
      throw new WrongCall("The time limit must be above 0 seconds, up to a day.");
    return { command, program: [subject, ...words], seed, seconds, json };
  }
  if (command === "tests") {
    if (words.length > 0) throw new WrongCall(`Unexpected argument "${words[0]}".`);
    return { command, folder: subject, seed, force: values.force ?? false };
  }

  const files = words.length > 0 ? words : ["-"];
  if ([...files, command === "check" && subject].filter((file) => file === "-").length > 1) {
    throw new WrongCall("Standard input can hold only one table or plan.");
  }
  const options = {
    amount: values.amount,
    lockIn: values["lock-in"],
    products: values.product,
    decimal: values.decimal as Options["decimal"],
    from: values.from,
    to: values.to,
  };
  return { command, subject, files, options, json };
}
