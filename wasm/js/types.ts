// The package's public types. Months, lines and columns count from 1.

/** Text, or the bytes of a file in UTF-8, UTF-16 with a byte-order mark, or Windows-1252. */
export type Input = string | Uint8Array | ArrayBuffer;

export interface Options {
  /** What is paid in each month. The default is 2520. */
  amount?: number | undefined;
  /** Every run but the last lasts at least so many months. The default is 15. */
  lockIn?: number | undefined;
  /** The products in play, by name. The default is all. */
  products?: readonly string[] | undefined;
  /** The table's decimal mark. By default its prices tell. */
  decimal?: "point" | "comma" | undefined;
  /** The first month of buying, as "2020-01", a year or a month's number. The default is the table's first. */
  from?: string | number | undefined;
  /** The last month of buying. Everything is sold at the prices of the month after it. */
  to?: string | number | undefined;
}

/** An error or a note. Columns and lengths are in UTF-16 code units. */
export interface Diagnostic {
  code: string;
  message: string;
  source: "table" | "plan" | "options";
  line?: number;
  column?: number;
  length?: number;
  /** If the text names its files. The line with the name is line 0. */
  inFile?: { index: number; path: string; line: number };
}

export interface Run {
  product: string;
  firstMonth: number;
  lastMonth: number;
  units: number;
  proceeds: number;
  /** As "2020-01", if the table is dated. */
  firstDate?: string;
  lastDate?: string;
}

/** A column that is in play only if it is chosen, such as a volume. */
export interface LeftOut {
  product: string;
  reason: string;
}

export interface Success {
  ok: true;
  bestReturn: number;
  invested: number;
  months: number;
  /** The products in play. */
  products: string[];
  /** Every product of the table. */
  allProducts: string[];
  leftOut: LeftOut[];
  /** "puzzle" for a count line over five bare columns. */
  format: "puzzle" | "table";
  /** One line on how the table was read. */
  summary: string;
  notes: Diagnostic[];
  schedule: Run[];
  /** 0.079 for 7.9%. This and `heldAlone` are missing in the puzzle's format. */
  yearlyRate?: number;
  /** What each of `products` returns if every month buys it; null if it is not always on sale. */
  heldAlone?: { product: string; total: number | null }[];
}

export interface Failure {
  ok: false;
  errors: Diagnostic[];
  /** Every product of the table, if the reader got as far as knowing them. */
  allProducts?: string[];
  leftOut?: LeftOut[];
  /** If gaps leave no legal plan, the earliest `from` that has one. */
  earliestStart?: string;
}

export type Report = Success | Failure;

export interface PlanCheck extends Success {
  legal: boolean;
  /** This and `shortfall` are null for an illegal plan, and `planSchedule` is empty. */
  planReturn: number | null;
  shortfall: number | null;
  planSchedule: Run[];
  violations: { month: number; message: string }[];
}

/** A known way to misread the puzzle. */
export interface Misreading {
  id: string;
  title: string;
  explanation: string;
}

export interface Match extends Misreading {
  /** A small table on which this misreading alone gives `wrong`. Another number there rules it out. */
  example: { input: string; right: number; wrong: number };
  /** The plan that the misreading takes for the best. */
  schedule: Run[];
}

export interface Explanation extends Success {
  correct: boolean;
  /** The value is right, but a judge would reject how it is written. */
  wrongForm: boolean;
  verdict: string;
  matches: Match[];
}

export interface TestCase {
  name: string;
  purpose: string;
  input: string;
  output: string;
  /** The ids of the misreadings that fail this test. */
  catches: string[];
}

/** What `hyperinvest stress --json` prints. */
export interface StressReport {
  ok: true;
  passed: boolean;
  /** How many tables were tried, before the shrinking. */
  tests: number;
  /** The simplest table on which the program fails, with the ends of what it printed. */
  failure?: {
    kind: "wrong-answer" | "format" | "crash" | "timeout";
    input: string;
    expected: string;
    printed: string;
    errorOutput: string;
    schedule: Run[];
  };
  /** Each predicts the program's output on every table on which it has a legal plan. */
  causes: Misreading[];
  /** What was seen, in sentences. */
  evidence: string[];
}
