// Calls that only the page and the command make. They are not part of the package's promises.
// Their types are generated from wasm/bindings.
import type { Contents, Details, Trial } from "#engine";
import { ask, engine } from "./engine.js";
import type { Failure, Input, Options, Success } from "./types.js";

/** An answer, with the figures that the page shows around it. */
export interface Solution {
  report: Success;
  contents: Contents;
  details: Details;
}

/** With the numbers as a user typed them. */
export type TypedOptions = Omit<Options, "amount" | "lockIn"> &
  Record<"amount" | "lockIn", string | undefined>;

/** What is not a number becomes one that is refused. */
export async function optionsOf(table: Input, typed: TypedOptions): Promise<Options> {
  const { amount, lockIn, ...others } = typed;
  const { numberIn } = await engine();
  const read = (text?: string) => (text === undefined ? undefined : numberIn(text));
  const inTable =
    amount?.includes(".") &&
    (await ask(table, others, (engine, ...args) => engine.amountIn(...args, amount)));
  return {
    ...others,
    amount: typeof inTable === "number" ? inTable : read(amount),
    lockIn: read(lockIn),
  };
}

export async function solveInDetail(
  table: Input,
  options: Options,
): Promise<Solution | { report: Failure; contents?: Contents; details?: undefined }> {
  const solved = await ask(table, options, (engine, ...args) => engine.solveInDetail(...args));
  if ("errors" in solved) return { report: solved };
  const { report, contents, details } = solved;
  return report.ok ? { report, contents, details: details as Details } : { report, contents };
}

/** For calls that give nothing if the table has no answer. */
function unlessRefused<Result extends object>(result: Result | Failure | undefined) {
  return result && "errors" in result ? undefined : result;
}

export function forcedPlan(table: string, options: Options, month: number, product: number) {
  return ask(table, options, (engine, ...args) => engine.forcedPlan(...args, month, product)).then(
    unlessRefused,
  );
}

export function workings(table: string, options: Options) {
  return ask(table, options, (engine, ...args) => engine.workings(...args)).then(unlessRefused);
}

export async function examples() {
  return (await engine()).examples();
}

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

export async function tableShape(text: string) {
  return (await engine()).tableShape(utf8(text));
}

export async function rowsFit(
  table: string,
  rows: string,
  header: string,
  cursor: number | undefined,
) {
  return (await engine()).rowsFit(
    utf8(table),
    utf8(rows),
    header,
    cursor && utf8(table.slice(0, cursor)).length,
  );
}

export async function diagnose(trials: Trial[], tests = trials.length) {
  return (await engine()).diagnose(trials, tests);
}
