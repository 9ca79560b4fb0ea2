// The four things of docs/input.md that always hold, on drawn tables whose products and symbols are
// named with the very words that the reader looks for.
import fc from "fast-check";
import { solve } from "hyperinvest";
import { expect, test } from "vitest";

const FIELDS = `open opening high low adj adjusted adjclose close closing last price px
  o h l max min hoch tief haut bas`.split(/\s+/);
/** Some from each of the reader's lists: labels, sums, the buy-back row, measures, symbols, months. */
const OTHERS = `date datetime time timestamp period datum year yr ano month mon mes day tag no nr
  row id code qtr week total sum avg mean median count std sd range return growth ytd sell sale
  final end volume vol turnover trades assets mcap change chg cap market net pct log base shares
  in of usd symbol ticker unix epoch ts m mar may t dividend split`.split(/\s+/);
const WORDS = [...FIELDS, ...OTHERS];
const names = (words, maxLength) =>
  fc.uniqueArray(
    fc.constantFrom(...words).map((word) => word.toUpperCase()),
    { minLength: 1, maxLength },
  );

const dayOf = (month) => new Date(Date.UTC(2014, month, 1));
const iso = (month) => dayOf(month).toISOString().slice(0, 10);
const DATES = [
  iso,
  (month) => iso(month).replaceAll("-", ""),
  (month) => dayOf(month) / 1000,
  (month) => dayOf(month) / 864e5 + 25569,
];

/** Each makes a cell from a month and a drawn number below 1000. */
const FRACTIONS = [
  (_, drawn) => (100.01 + drawn / 10).toFixed(2),
  (_, drawn) => `5.${6001 + drawn}`,
];
const likeDates = (_, drawn) => 190001 + Math.floor(drawn / 12) * 100 + (drawn % 12);
const WHOLE = [
  (_, drawn) => 100 + drawn,
  (_, drawn) => 5000 + drawn,
  (month) => month + 1,
  likeDates,
  (_, drawn) => 1800 + (drawn % 400),
];

const sheets = (words, styles) =>
  fc
    .record({
      names: names(words, 3),
      date: fc.constantFrom(...DATES),
      styles: fc.array(fc.constantFrom(...styles), { minLength: 3, maxLength: 3 }),
      drawn: fc.array(fc.array(fc.nat(999), { minLength: 3, maxLength: 3 }), {
        minLength: 4,
        maxLength: 20,
      }),
    })
    .map(({ names, date, styles, drawn }) => {
      const rows = drawn.map((row, month) => names.map((_, at) => styles[at](month, row[at])));
      const lines = rows.map((row, month) => [date(month), 50.5 + (month % 3), ...row]);
      return { names, rows, text: [["Date", "Tin", ...names], ...lines].join("\n") };
    });

const holds = (...args) => fc.assert(fc.asyncProperty(...args), { seed: 2009, numRuns: 600 });
/** They are bought, unless drawn figures happen not to move like prices: then they are offered. */
async function usualIn(text) {
  const { allProducts, leftOut, errors = [] } = await solve(text);
  for (const { code } of errors) expect(code, text).toBe("one-security");
  return allProducts.filter((name) => !leftOut.some(({ product }) => product === name));
}
const without = (...words) => WORDS.filter((word) => !words.includes(word));

test("positive numbers are in play, or left out with a note, and can be chosen", () =>
  // Whole numbers under "symbol" or "date" label the rows.
  holds(
    sheets(without("symbol", "ticker", "date", "datetime"), [...FRACTIONS, ...WHOLE]),
    async ({ names, rows, text }) => {
      const usual = await solve(text);
      for (const [at, name] of names.entries()) {
        const told = usual.notes?.some(({ message }) => message.includes(`"${name}"`));
        const listed = usual.leftOut.some(({ product }) => product === name);
        if (usual.ok) expect(usual.products.includes(name) || (listed && told), text).toBe(true);
        else expect(usual.errors[0].code, text).toBe("one-security");

        const prices = rows.map((row) => Number(row[at]));
        const units = prices.slice(0, -1).reduce((sum, price) => sum + 2520 / price, 0);
        const chosen = await solve(text, { products: [name] });
        expect(chosen.bestReturn, text).toBeCloseTo(units * prices.at(-1), 2);
      }
    },
  ));

test("beside dates, numbers that do not agree with them are not dates", () =>
  holds(sheets(without(...FIELDS, "date", "datetime"), FRACTIONS), async ({ rows, text }) => {
    const withShare = text.replace(/$/gm, (_, at) =>
      at > text.indexOf("\n") ? `,${likeDates(0, at % 1000)}` : ",Share",
    );
    const products = await usualIn(withShare);
    const { summary, leftOut } = await solve(withShare, { products });
    expect(summary, withShare).toMatch(`${rows.length - 1} months, Jan 2014 to`);
    expect(products, withShare).toContain("Share");
    expect(
      leftOut.filter(({ reason }) => !reason.includes("volume")),
      withShare,
    ).toEqual([]);
  }));

test("a line with the rows' shape and a date is never skipped", () =>
  holds(
    names(WORDS, 5),
    fc.constantFrom(...DATES),
    fc.constantFrom(",", "\t", ";"),
    async (drawn, date, separator) => {
      const symbols = drawn.toSpliced(drawn.length >> 1, 0, "KILN");
      const rows = symbols.flatMap((symbol) =>
        [0, 1, 2].map((month) => [symbol, date(month), 7.5 + month]),
      );
      const text = [["Symbol", "Date", "Close"], ...rows]
        .map((row) => row.join(separator))
        .join("\n");
      expect((await solve(text)).products, text).toEqual(symbols);
    },
  ));

test("beside dates, prices that look like years, next to small whole ones, are products", () => {
  const prices = fc.array(fc.noBias(fc.integer({ min: 1800, max: 2199 })), {
    minLength: 4,
    maxLength: 12,
  });
  return holds(prices, fc.constantFrom(...DATES.slice(0, 3)), async (drawn, date) => {
    fc.pre(drawn.filter((price) => price % 100 === 14).length < 2);
    const text = drawn.map((price, month) => [date(month), price, month + 1, 40.5]).join("\n");
    expect(await usualIn(text), text).toHaveLength(3);
  });
});

const GRADES = ["Brent", "Dubai", "Urals", "Tapis"];

test("under a header, grades that move together are products", () => {
  const row = fc.array(fc.nat(40), { minLength: 5, maxLength: 5 });
  return holds(fc.array(row, { minLength: 3, maxLength: 24, size: "max" }), async (drawn) => {
    const lines = drawn.map(([level, ...own], month) => [
      iso(month),
      ...own.map((each, grade) => (100 + level + grade + each / 10).toFixed(2)),
    ]);
    const text = [["Date", ...GRADES], ...lines].join("\n");
    expect((await solve(text)).products, text).toEqual(GRADES);
  });
});

test("under those names, a security's columns are known for that from a dozen rows on", () => {
  const reach = fc.noBias(fc.integer({ min: 10, max: 200 }));
  return holds(
    fc.array(fc.tuple(reach, reach, reach), { minLength: 6, maxLength: 24, size: "max" }),
    async (drawn) => {
      let close = 10_000;
      const lines = drawn.map(([move, above, below], month) => {
        const open = close;
        close += (month % 3 > 0 ? 1 : -1) * (100 + move);
        const cents = [open, Math.max(open, close) + above, Math.min(open, close) - below, close];
        return [iso(month), ...cents.map((each) => (each / 100).toFixed(2))];
      });
      const text = [["Date", ...GRADES], ...lines].join("\n");
      expect(await usualIn(text), text).toEqual(drawn.length < 12 ? GRADES : ["Tapis"]);
    },
  );
});
