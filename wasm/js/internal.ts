// Calls that only the page and the command make. They are no part of the package's promises.
import { ask, engine } from "./engine.js";
import type { Failure, Match, Options, Run, StressReport, Success } from "./types.js";

export interface Details {
  lockIn: number;
  /** In a dated table, the months from January of the year 0 to the first month. */
  start: number | undefined;
  /** This and the next four have a number for each month of the best plan. */
  prices: Float64Array;
  units: Float64Array;
  proceeds: Float64Array;
  runningTotals: Float64Array;
  lines: Int32Array;
  /** Every month's proceeds in every product, or NaN; empty if there are too many. */
  cells: Float64Array;
  leastCell: number;
  mostCell: number;
  hasGaps: boolean;
  /** The best plan with one product, unless gaps break them all. */
  single: Run | undefined;
  unlockedReturn: number;
  lockInCost: number;
  /** The interest at which the payments would grow to the best return; 0.05 is 5%. */
  yearlyRate: number;
  /** The prices are not the puzzle's, however the table is written. */
  realPrices: boolean;
}

/** An answer, with the figures that the page shows around it. */
export interface Solution {
  report: Success;
  details: Details;
}

export type Example = Omit<Match, "schedule">;

export async function solveInDetail(
  table: string,
  options: Options,
): Promise<Solution | { report: Failure; details?: undefined }> {
  const solved = await ask(table, options, (engine, ...args) => engine.solveInDetail(...args));
  return "report" in solved ? solved : { report: solved };
}

/** The best plan that buys one product in one month. */
export interface ForcedPlan {
  /** Both are 0 if it is not on sale. */
  price: number;
  proceeds: number;
  /** Empty if no legal plan goes through it. */
  schedule: Run[];
  total: number;
  shortfall: number;
}

/** The table must have an answer. The product is an index among those in play. */
export function forcedPlan(
  table: string,
  options: Options,
  month: number,
  product: number,
): Promise<ForcedPlan> {
  return ask(table, options, (engine, ...args) => engine.forcedPlan(...args, month, product));
}

/** Each has a number for each month, or NaN for a gap or for what is impossible. */
export interface Workings {
  /** Of the first few products. */
  yields: Float64Array[];
  best: Float64Array;
}

/** The table must have an answer. */
export function workings(table: string, options: Options): Promise<Workings> {
  return ask(table, options, (engine, ...args) => engine.workings(...args));
}

export async function examples(): Promise<Example[]> {
  return (await engine()).examples();
}

/** What a text is, whatever errors its cells may have. */
export interface TableShape {
  /** It has a header or a count of its own. */
  whole: boolean;
  rows: number;
  /** Why it has no price rows. */
  error?: string;
}

export async function tableShape(text: string): Promise<TableShape> {
  return (await engine()).tableShape(new TextEncoder().encode(text));
}

/** What a program did on an input that the engine made. The texts are trimmed. */
export interface Trial {
  input: string;
  printed: string;
  errorOutput: string;
  ending: "exit" | "crash" | "timeout";
}

export interface Diagnosis extends Pick<StressReport, "failure" | "causes" | "evidence"> {
  /** One for each trial. */
  marks: ("passed" | NonNullable<StressReport["failure"]>["kind"])[];
}

export async function diagnose(trials: Trial[]): Promise<Diagnosis> {
  return (await engine()).diagnose(trials);
}
