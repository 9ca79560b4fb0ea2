// Reads the command line.
import { parseArgs } from "node:util";
import type { Options } from "../types.js";

export const HELP = `Usage:
  hyperinvest [FILE] [options]                  print the best return
  hyperinvest check PLAN_FILE [FILE] [options]  check a plan: one run a line, as "gold 18"
  hyperinvest why NUMBER [FILE] [options]       explain a program's answer
  hyperinvest tests DIR [--seed N] [--force]    write a test pack

Without FILE, or with -, the table is read from standard input.

Options:
  --amount N             paid in each month (2520)
  --lock-in N            months that a product must be kept (15)
  --product NAME         use only this product; may be repeated
  --decimal point|comma  the table's decimal mark
  --from MONTH           the first month of buying: 2020-01, or its number
  --to MONTH             the last month of buying
  --json                 print the whole report
  --seed N               which test pack to make (1)
  --force                overwrite the pack's files
  --help, --version

Exit status: 0; 1 for a refused table, an unknown product, a month outside the
table, an illegal plan or a wrong number; 2 for a wrong call.`;

/** A mistake in the call, as opposed to one in the table. */
export class WrongCall extends Error {}

export interface TableCall {
  command: "solve" | "check" | "why";
  /** The plan's file or the printed number. */
  subject: string;
  file: string;
  options: Options;
  json: boolean;
}

export interface TestsCall {
  command: "tests";
  folder: string;
  seed: string;
  force: boolean;
}

export type Call = TableCall | TestsCall | { command: "help" } | { command: "version" };

const FLAGS = {
  amount: { type: "string" },
  "lock-in": { type: "string" },
  product: { type: "string", multiple: true },
  decimal: { type: "string" },
  from: { type: "string" },
  to: { type: "string" },
  json: { type: "boolean" },
  seed: { type: "string" },
  force: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
} as const;

const OPERANDS = { check: "PLAN_FILE", why: "NUMBER", tests: "DIR" };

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

  const [first] = words;
  const command = first === "check" || first === "why" || first === "tests" ? first : "solve";
  const [, subject = ""] = command === "solve" ? [] : words.splice(0, 2);
  if (command !== "solve" && !subject)
    throw new WrongCall(`${command} needs a ${OPERANDS[command]}.`);
  const extra = words[command === "tests" ? 0 : 1];
  if (extra !== undefined) throw new WrongCall(`Unexpected argument "${extra}".`);
  for (const flag of Object.keys(values)) {
    if ((flag === "seed" || flag === "force") !== (command === "tests")) {
      throw new WrongCall(`--${flag} does not go with this command.`);
    }
  }
  if (command === "tests") {
    return {
      command,
      folder: subject,
      seed: values.seed?.trim() ?? "1",
      force: values.force ?? false,
    };
  }

  const [file = "-"] = words;
  if (command === "check" && subject === "-" && file === "-") {
    throw new WrongCall("The plan and the table cannot both come from standard input.");
  }
  const number = (text?: string) => (text === undefined ? undefined : Number(text));
  const options = {
    amount: number(values.amount),
    lockIn: number(values["lock-in"]),
    products: values.product,
    decimal: values.decimal as Options["decimal"],
    from: values.from,
    to: values.to,
  };
  return { command, subject, file, options, json: values.json ?? false };
}
