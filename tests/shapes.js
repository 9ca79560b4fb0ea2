// Writes a table in any of the shapes and dialects that the reader accepts.
import fc from "fast-check";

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
const PLAIN_NAMES = ["tin", "zinc", "gold", "oil", "teak", "oats"];
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const two = (number) => String(number).padStart(2, "0");

/** Each gives its headings, and a row's cells from the year, the month and the row's index. */
const DATES = [
  ...[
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
  ].map((date) => ({ headings: ["Date"], cells: (y, m) => [date(y, m)] })),
  ...[1e-3, 1, 1e3].map((unit) => ({
    headings: ["time"],
    cells: (y, m) => [Math.round(Date.UTC(y, m - 1) * unit)],
    needsHeader: true,
  })),
  { headings: ["Date"], cells: (y, m) => [Date.UTC(y, m - 1) / 864e5 + 25569], needsHeader: true },
  { headings: ["Year", "Month"], cells: (y, m) => [y, m], needsHeader: true },
].map((label) => ({ ...label, dated: true }));
const UNDATED = [
  { headings: [], cells: () => [] },
  { headings: [], cells: () => [], count: true },
  { headings: ["t"], cells: (_y, _m, index) => [index + 1], needsHeader: true },
  { headings: ["Month"], cells: (_y, _m, index) => [`Month ${index + 1}`] },
  { headings: ["Month"], cells: (_y, m) => [MONTHS[m - 1]] },
];

/** Prices are in cents, and within a factor of ten; null is a gap. The last row is the buy-back row. */
export const tables = fc
  .record({
    names: fc.oneof(
      ...[NAMES, PLAIN_NAMES].map((all) => fc.shuffledSubarray(all, { minLength: 1 })),
    ),
    least: fc.constantFrom(1000, 50_000, 100_000_000),
  })
  .chain(({ names, least }) => {
    const rowOf = (cell) => fc.array(cell, { minLength: names.length, maxLength: names.length });
    // fast-check favours the ends of a range, which would make many columns look alike.
    const cents = fc.noBias(fc.integer({ min: least, max: 9 * least }));
    // The first product is always on sale, so that there is a legal plan.
    const month = fc
      .tuple(cents, rowOf(fc.option(cents)))
      .map(([first, row]) => row.with(0, first));
    return fc.record({
      names: fc.constant(names),
      rows: fc
        .tuple(
          rowOf(cents),
          fc.array(month, { minLength: 4, maxLength: 40, size: "max" }),
          rowOf(cents),
        )
        .map(([first, months, buyBack]) => [first, ...months, buyBack]),
      start: fc.integer({ min: 1975 * 12, max: 2040 * 12 }),
    });
  });

export const dialects = fc.record({
  label: fc.oneof(fc.constantFrom(...DATES), fc.constantFrom(...UNDATED)),
  shape: fc.constantFrom("wide", "bare", "symbols", "tickers"),
  separator: fc.constantFrom(",", ";", "\t", " | ", "  ", ", "),
  marks: fc.constantFrom(["", "."], [",", "."], ["", ","], [".", ","], ["'", "."], ["", ""]),
  currency: fc.constantFrom("#", "$#", "#€"),
  gap: fc.constantFrom("", "NA", "#N/A", "-", "…"),
  newestFirst: fc.boolean(),
  quoteAll: fc.boolean(),
  title: fc.constantFrom(
    [],
    ["Monthly prices of some made-up goods, for a test of the reader", ""],
  ),
  footnote: fc.constantFrom([], ["", "Source: made up"]),
  lineBreak: fc.constantFrom("\n", "\r\n", "\r"),
});

/** The header lines and the price rows, as cells; and the prices and names that they hold. */
export function layOut({ names, rows, start }, { label, marks, currency, ...dialect }) {
  const gap = dialect.gap || (dialect.separator === "  " ? "NA" : "");
  const prices = rows.map((row) => row.map((cents) => cents ?? (label.count ? row[0] : null)));
  const price = (cents) => {
    if (cents === null) return gap;
    const whole = String(Math.floor(cents / 100)).replace(/\B(?=(\d{3})+$)/g, marks[0]);
    return currency.replace("#", () => whole + marks[1] + two(cents % 100));
  };
  const labelOf = (index) =>
    label.cells(Math.floor((start + index) / 12), ((start + index) % 12) + 1, index).map(String);

  let header = [[...label.headings, ...names]];
  let body = prices.map((row, index) => [...labelOf(index), ...row.map(price)]);
  const several = label.dated && names.length > 1 && dialect.separator !== "  ";
  if (dialect.shape === "symbols" && several) {
    header = [[...label.headings, "Symbol", "Price"]];
    body = prices.flatMap((row, index) =>
      row.map((cents, at) => [...labelOf(index), names[at], price(cents)]),
    );
  } else if (dialect.shape === "tickers" && several) {
    header = [
      [...label.headings, ...names.flatMap(() => ["Close", "Volume"])],
      [...label.headings.map(() => ""), ...names.flatMap((name) => [name, name])],
    ];
    body = prices.map((row, index) => [
      ...labelOf(index),
      ...row.flatMap((cents) => [price(cents), "700"]),
    ]);
  } else if (dialect.shape === "bare" && !label.needsHeader && names.length > 1) {
    header = [];
  }
  if (label.dated && dialect.newestFirst && header[0]?.includes("Symbol") !== true) body.reverse();
  return { header, body, prices, names: header.length > 0 ? names : undefined };
}

export function write({ header, body }, dialect) {
  const { separator, label, title, footnote, lineBreak } = dialect;
  const spaced = separator === "  ";
  const line = (cells, isHeader) =>
    cells
      .map((cell) => {
        const splits = spaced
          ? isHeader && cell.includes(" ")
          : cell.includes(separator.trim() || "\t");
        return dialect.quoteAll || splits || cell.includes('"')
          ? `"${cell.replaceAll('"', '""')}"`
          : cell;
      })
      .join(separator);
  const top = header.map((cells) => line(cells, true));
  // Between spaces, a line over the count is a title; and one bare column cannot have a count under its name.
  if (label.count)
    top.splice(spaced || body[0].length === 1 ? 0 : top.length, 0, String(body.length - 1));
  return [...title, ...top, ...body.map((cells) => line(cells)), ...footnote].join(lineBreak);
}
