// Turns the engine's compact results into the public reports.

import { isoMonth } from "./format.js";
import type { Solved } from "./raw.js";
import type { Diagnostic, Failure, Report, Run } from "./types.js";

export function refusal(code: string, message: string, source: Diagnostic["source"]): Failure {
  return { ok: false, errors: [{ code, message, source }] };
}

export function tooLarge(source: "table" | "plan"): Failure {
  return refusal("too-large", `The ${source} is larger than the limit of 32 MiB.`, source);
}

function diagnosticOf({ line, column, length, ...rest }: Solved["errors"][number]): Diagnostic {
  return (line > 0 ? { ...rest, line, column, length } : rest) as Diagnostic;
}

export function scheduleOf({ runs }: Solved["best"], { products, firstMonth }: Solved): Run[] {
  const schedule = new Array<Run>(runs.length / 4);
  for (let at = 0, month = 0; at < runs.length; at += 4) {
    const months = (runs[at + 1] as number) | 0;
    const run: Run = {
      product: products[(runs[at] as number) | 0] as string,
      firstMonth: month + 1,
      lastMonth: month + months,
      units: runs[at + 2] as number,
      proceeds: runs[at + 3] as number,
    };
    if (firstMonth >= 0) {
      run.firstDate = isoMonth(firstMonth + month);
      run.lastDate = isoMonth(firstMonth + month + months - 1);
    }
    schedule[at >> 2] = run;
    month += months;
  }
  return schedule;
}

export function reportOf(solved: Solved): Report {
  const { errors, allProducts } = solved;
  if (errors.length > 0) {
    return {
      ok: false,
      errors: errors.map(diagnosticOf),
      ...(allProducts.length > 0 && { allProducts }),
    };
  }
  return {
    ok: true,
    bestReturn: solved.best.total,
    invested: solved.invested,
    months: solved.months,
    products: solved.products,
    allProducts,
    format: solved.puzzleFormat ? "puzzle" : "table",
    summary: solved.summary,
    notes: solved.notes.map(diagnosticOf),
    schedule: scheduleOf(solved.best, solved),
  };
}
