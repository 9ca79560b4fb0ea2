// The three things of docs/input.md that always hold of several parts, on drawn downloads.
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
  holds(several, periods, async (texts, period) => {
    const kept = texts.slice(0, -1);
    const unticked = await solve(joined(texts), { ...period, products: namesOf(kept) });
    const { schedule, bestReturn } = await solve(joined(kept), period);
    expect(unticked).toMatchObject({ ok: true, schedule, bestReturn });
  }));
