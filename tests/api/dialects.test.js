// Writes random tables in random dialects; the engine must read back the very same table.
import fc from "fast-check";
import { solve } from "hyperinvest";
import { expect, test } from "vitest";
import { solveInDetail } from "../../build/package/internal.js";

const NAMES = [
  "Copper",
  "Café",
  "Index fund",
  'Oil, "Brent"',
  "金",
  "=1+1",
  "Tea; green",
  "S&P 500",
];
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const two = (number) => String(number).padStart(2, "0");
const DATES = [
  (y, m) => `${y}-${two(m)}`,
  (y, m) => `${y}-${two(m)}-28 16:00:00`,
  (y, m) => `${y}${two(m)}28`,
  (y, m) => `${y}M${two(m)}`,
  (y, m) => `${two(m)}/${y}`,
  (y, m) => `${MONTHS[m - 1]} ${y}`,
  (y, m) => `${y} ${MONTHS[m - 1]}`,
  (y, m) => `${MONTHS[m - 1]}-${two(y % 100)}`,
  (y, m) => `${MONTHS[m - 1]} 28, ${y}`,
  (y, m) => `01.${two(m)}.${y}`,
  (y, m) => `${m}/1/${y}`,
];

const tables = fc.shuffledSubarray(NAMES, { minLength: 1 }).chain((names) => {
  const rowOf = (cell) => fc.array(cell, { minLength: names.length, maxLength: names.length });
  const cents = fc.integer({ min: 1, max: 999_999_999 });
  return fc.record({
    names: fc.constant(names),
    // The first product is always on sale, so that there is a legal plan.
    rows: fc
      .array(fc.tuple(cents, rowOf(fc.option(cents))), { minLength: 2, maxLength: 40, size: "max" })
      .map((rows) => rows.map(([first, row]) => row.with(0, first))),
    buyBack: rowOf(fc.integer({ min: 1, max: 99_999 })),
    start: fc.integer({ min: 1950 * 12, max: 2040 * 12 }),
  });
});

const dialects = fc.record({
  separator: fc.constantFrom(",", ";", "\t", " | ", "  ", ", "),
  marks: fc.constantFrom(["", "."], [",", "."], ["", ","], [".", ","], ["'", "."]),
  currency: fc.constantFrom("#", "$#", "#€"),
  gap: fc.constantFrom("", "NA", "#N/A", "-", "…"),
  date: fc.option(fc.constantFrom(...DATES)),
  newestFirst: fc.boolean(),
  quoteAll: fc.boolean(),
  title: fc.constantFrom([], ["Monthly prices", ""]),
  footnote: fc.constantFrom([], ["", "Source: made up"]),
  lineBreak: fc.constantFrom("\n", "\r\n", "\r"),
  encoding: fc.constantFrom("utf8", "utf16le"),
});

function write({ names, rows, buyBack, start }, dialect) {
  const { separator, marks, currency, date } = dialect;
  const spaced = separator === "  ";
  const price = (cents) => {
    if (cents === null) return dialect.gap || (spaced ? "NA" : "");
    const whole = String(Math.floor(cents / 100)).replace(/\B(?=(\d{3})+$)/g, marks[0]);
    return currency.replace("#", () => whole + marks[1] + two(cents % 100));
  };
  const quoted = (cell) =>
    dialect.quoteAll || cell.includes('"') || (!spaced && cell.includes(separator.trim() || "\t"))
      ? `"${cell.replaceAll('"', '""')}"`
      : cell;
  const body = [...rows, buyBack].map((row, index) => [
    date ? date(Math.floor((start + index) / 12), ((start + index) % 12) + 1) : String(index + 1),
    ...row.map(price),
  ]);
  if (date && dialect.newestFirst) body.reverse();
  const header = ["Month", ...names].map((name) =>
    spaced && name.includes(" ") ? `"${name.replaceAll('"', '""')}"` : quoted(name),
  );
  const lines = [header, ...body.map((cells) => cells.map(quoted))].map((cells) =>
    cells.join(separator),
  );
  return [...dialect.title, ...lines, ...dialect.footnote].join(dialect.lineBreak);
}

test("a table is read back the same from any dialect", async () => {
  const property = fc.asyncProperty(tables, dialects, async (table, dialect) => {
    const text = write(table, dialect);
    const report = await solve(Buffer.from(`\ufeff${text}`, dialect.encoding));
    expect(report, text).toMatchObject({ products: table.names, months: table.rows.length });

    const { cells } = (await solveInDetail(text, {})).details;
    const proceeds = table.rows.flatMap((row) =>
      row.map((cents, product) => (cents ? (2520 * table.buyBack[product]) / cents : Number.NaN)),
    );
    const kindOf = (value) => (Number.isNaN(value) ? "gap" : "price");
    expect([...cells].map(kindOf), text).toEqual(proceeds.map(kindOf));
    expect(
      proceeds.filter((value, index) => Math.abs(cells[index] / value - 1) > 1e-14),
      text,
    ).toEqual([]);
  });
  await fc.assert(property, { seed: 2009, numRuns: 1500 });
});
