// Times text in to report out, through the package and its peers, in turn in one process.
import loadHighs from "highs";
import { solve } from "hyperinvest";
import Papa from "papaparse";
import { dailyRows, puzzle, sheet, wideDecimals } from "../tables.js";
import { everyday, integerProgramme, tuned } from "./peers.js";
import { median, printTable } from "./results.js";

const ROUNDS = 21;
const BATCH_MS = 60;

/** The time of one call, from a batch that is long enough for the clock. */
async function timeOf(call) {
  globalThis.gc();
  const start = performance.now();
  let calls = 0;
  do {
    await call();
    calls++;
  } while (performance.now() - start < BATCH_MS);
  return (performance.now() - start) / calls;
}

async function race(name, text, solvers, parsers = {}) {
  const { bestReturn, errors } = await solve(text);
  if (errors) throw new Error(`${name}: ${errors[0].message}`);
  for (const [peer, run] of Object.entries(solvers)) {
    const { total } = run(text);
    if (!(Math.abs(total - bestReturn) <= bestReturn * 1e-11)) {
      throw new Error(`${name}: ${peer} gives ${total}, Hyperinvest ${bestReturn}`);
    }
  }
  const floor = (input) => new TextEncoder().encode(input);
  const runners = Object.entries({ ours: solve, ...solvers, ...parsers, floor });
  const times = runners.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [runner, run]] of runners.entries()) {
      if (runner !== "HiGHS" || round < 3) times[index].push(await timeOf(() => run(text)));
    }
  }
  const ours = median(times[0]);
  const round = (value) =>
    Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 5 });
  const cells = runners.map(([runner], index) => {
    const time = median(times[index]);
    return [runner, `${round(time)} ms${index > 0 ? ` (${round(time / ours)}×)` : ""}`];
  });
  return { table: name, ...Object.fromEntries(cells) };
}

export async function benchEngine() {
  const highs = await loadHighs();
  const HiGHS = (text) => integerProgramme(highs, text);
  const rows = [];
  for (const months of [1000, 10_000, 100_000, 1_000_000]) {
    const peers = { everyday, tuned, ...(months === 1000 && { HiGHS }) };
    rows.push(await race(`${months.toLocaleString("en")} months`, puzzle(months), peers));
  }
  rows.push(await race("10,000 × 100 decimals", wideDecimals(10_000, 100), { everyday }));
  printTable(["table", "ours", "everyday", "tuned", "HiGHS", "floor"], rows);
}

/** Reading and solving, against a parser that only parses. */
export async function benchSheets() {
  const parse = (text) => Papa.parse(text, { dynamicTyping: true });
  const sheets = {
    "800 months × 70, gaps and long decimals": sheet(800, 70, (price, month, column) =>
      month < 8 * column ? "…" : price,
    ),
    "7,000 days × 20": dailyRows(7000, 20),
    "10,000 months × 5 and a text column": sheet(10_000, 6, (price, _, column) =>
      column > 0 ? price.toFixed(2) : "US dollars",
    ),
  };
  const rows = [];
  for (const [name, text] of Object.entries(sheets))
    rows.push(await race(name, text, {}, { "Papa Parse": parse }));
  printTable(["table", "ours", "Papa Parse", "floor"], rows);
}

/** How much longer ten times the input takes. */
export async function benchGrowth() {
  const shapes = {
    "puzzle input": puzzle,
    "on one line": (months) => puzzle(months).replaceAll("\n", " "),
    "dated CSV": (months) => sheet(months / 20, 20),
    "daily files": (months) =>
      Array.from(
        { length: months / 20_000 },
        (_, file) => `==> ${file}.csv <==\n${dailyRows(11_000, 1)}`,
      ).join(""),
  };
  const row = {};
  for (const [shape, tableOf] of Object.entries(shapes)) {
    const [small, large] = [tableOf(100_000), tableOf(1_000_000)];
    if (!(await solve(large)).ok) throw new Error(`${shape} is refused`);
    const ratios = [];
    for (let round = 0; round < 5; round++) {
      ratios.push((await timeOf(() => solve(large))) / (await timeOf(() => solve(small))));
    }
    row[shape] = `${median(ratios).toFixed(1)}×`;
  }
  printTable(Object.keys(row), [row]);
}
