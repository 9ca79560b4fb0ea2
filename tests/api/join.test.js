// The things of docs/input.md that always hold of several parts, on drawn downloads.
import fc from "fast-check";
import { solve } from "hyperinvest";
import { expect, test } from "vitest";
import { joinFiles } from "../../build/package/join.js";

const dateOf = (day) => new Date(Date.UTC(2018, 0, day)).toISOString().slice(0, 10);
const isWeekday = (date) => new Date(date).getUTCDay() % 6 > 0;
const monthOf = ([date]) => date.slice(0, 7);

/** A weekday's date and price, from some day in early 2018 to some day a year or two later. */
const dailyRows = fc
  .record({
    first: fc.integer({ min: 1, max: 90 }),
    days: fc.integer({ min: 300, max: 700 }),
    phase: fc.nat(999),
  })
  .map(({ first, days, phase }) =>
    Array.from({ length: days }, (_, index) => [
      dateOf(first + index),
      (100 + 40 * Math.sin(phase + index / 37) + ((index * phase) % 7)).toFixed(2),
    ]).filter(([date]) => isWeekday(date)),
  );

const monthEnds = (rows) => rows.filter((row, at) => monthOf(row) !== monthOf(rows[at + 1] ?? row));
const plain = (rows) => ["Date,Price", ...rows].join("\n");
/** As sites give a security's months: dated the 1st, with the close of the month's end. */
const bars = (rows) =>
  ["Date,Open,Close", ...rows.map((row) => [`${monthOf(row)}-01`, 1, row[1]])].join("\n");

/** Each column lacks every so many prices, and may stop some days before the file does. */
const columns = fc.array(
  fc.record({
    holeEvery: fc.integer({ min: 2, max: 30 }),
    short: fc.oneof(fc.constant(0), fc.nat(12), fc.nat(120)),
  }),
  { minLength: 2, maxLength: 3 },
);
const wideRows = fc
  .tuple(dailyRows, columns)
  .map(([rows, columns]) =>
    rows.map(([date, price], at) => [
      date,
      ...columns.map(({ holeEvery, short }, column) =>
        at % holeEvery === 1 || at >= rows.length - short ? "" : (price * (1 + column)).toFixed(2),
      ),
    ]),
  );
const METALS = ["Tin", "Zinc", "Lead"];
const metalsIn = (rows) => METALS.slice(0, rows[0].length - 1);
const wide = (rows) => [["Date", ...metalsIn(rows)], ...rows].join("\n");

const downloads = fc.oneof(
  dailyRows.map(plain),
  dailyRows.map((rows) => plain(rows.filter((_, at) => at % 5 === 0))),
  dailyRows.map((rows) => plain(monthEnds(rows))),
  dailyRows.map((rows) => bars(monthEnds(rows))),
);
const several = fc.array(downloads, { minLength: 2, maxLength: 4 });
const namesOf = (texts) => texts.map((_, at) => `file${at}`);
const joined = (texts) => joinFiles(namesOf(texts).map((name, at) => ({ name, text: texts[at] })));
const periods = fc.constantFrom({}, { to: 2018 }, { from: "2018-06", to: "2018-08" });

const holds = (...args) => fc.assert(fc.asyncProperty(...args), { seed: 2009, numRuns: 200 });

test("one series, given both daily and at its month ends, returns the same either way", () =>
  holds(dailyRows, fc.constantFrom(plain, bars), periods, async (rows, write, period) => {
    const monthly = write(monthEnds(rows));
    const both = await solve(joined([plain(rows), monthly]), { ...period, lockIn: 1 });
    expect(both.products).toHaveLength(2);
    expect(both.bestReturn).toBeCloseTo((await solve(monthly, period)).bestReturn, 6);
  }));

test("daily files return what one table of their common days returns", () =>
  holds(dailyRows, dailyRows, async (tin, oats) => {
    const oatsOn = new Map(oats);
    const start = [monthOf(tin[0]), monthOf(oats[0])].sort()[1];
    const end = [tin.at(-1)[0], oats.at(-1)[0]].sort()[0];
    const tinOn = new Map(tin);
    const rows = [...new Set([...tinOn.keys(), ...oatsOn.keys()])]
      .filter((date) => date >= start && date <= end)
      .map((date) => [date, tinOn.get(date), oatsOn.get(date)]);
    const table = await solve(["Date,file0,file1", ...rows].join("\n"));
    expect((await solve(joined([plain(tin), plain(oats)]))).schedule).toEqual(table.schedule);
  }));

test("no part is dropped for ending early, and a note names one that ends the period", () =>
  holds(several, periods, async (texts, period) => {
    const { products, notes, months } = await solve(joined(texts), period);
    expect(products).toEqual(namesOf(texts));

    const lastMonths = new Set(texts.map((text) => text.split("\n").at(-1).slice(0, 7)));
    if (lastMonths.size === 1 || period.to) return;
    const [, name] = notes.map(({ message }) => message.match(/^"(\w+)" ends/)).find(Boolean);
    const others = namesOf(texts).filter((each) => each !== name);
    const without = await solve(joined(texts), { products: others });
    expect(without.months).toBeGreaterThanOrEqual(months - 1);
  }));

test("a part without a product in play changes nothing", () =>
  holds(several, fc.oneof(downloads, wideRows.map(wide)), periods, async (kept, last, period) => {
    const texts = [...kept, last];
    const unticked = await solve(joined(texts), { ...period, products: namesOf(kept) });
    const { schedule, bestReturn } = await solve(joined(kept), period);
    expect(unticked).toMatchObject({ ok: true, schedule, bestReturn });
  }));

test("beside a monthly file, just those columns are sold that reach the week of the sale", () =>
  holds(wideRows, async (rows) => {
    const ends = monthEnds(Array.from({ length: 900 }, (_, day) => [dateOf(day + 1), 5]));
    const { products, schedule, errors } = await solve(joined([wide(rows), plain(ends)]));
    // A hole in the last month can make one of two equal columns seem to climb.
    fc.pre(!errors?.[0].message.includes("climbs"));
    const [sale] = ends.find((row) => monthOf(row) > schedule.at(-1).lastDate);
    const isFresh = (_, at) =>
      new Date(sale) - new Date(rows.findLast((row) => row[at + 1])[0]) < 7 * 864e5;
    expect(products).toEqual([...metalsIn(rows).filter(isFresh), "file1"]);
    expect(products.length).toBeGreaterThan(1);
  }));

test("a column that is not in play changes nothing, alone or joined", () =>
  holds(wideRows, fc.array(downloads, { maxLength: 2 }), periods, async (rows, others, period) => {
    const without = rows.map((row) => row.slice(0, -1));
    const products = [...metalsIn(without), ...namesOf([rows, ...others]).slice(1)];
    const [unticked, absent] = await Promise.all(
      [rows, without].map((each) =>
        solve(joined([wide(each), ...others]), { ...period, products }),
      ),
    );
    const runsOf = ({ schedule }) => schedule?.map(({ product, ...run }) => run);
    expect(runsOf(unticked)).toEqual(runsOf(absent));
    expect(unticked.errors?.[0].code).toBe(absent.errors?.[0].code);
  }));
