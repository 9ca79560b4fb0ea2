// The four things of docs/input.md that always hold, on drawn tables whose products and symbols are
// named with the very words that the reader looks for.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { solve } from "hyperinvest";
import { expect, test } from "vitest";

const wordsIn = (file) =>
  readFileSync(`wasm/read/${file}`, "utf8")
    .match(/"[^"\n]*\w\|[^"\n]*"/g)
    .flatMap((list) => list.slice(1, -1).split("|"))
    .filter((word) => /^\p{L}+$/u.test(word));

const FIELDS = [...wordsIn("sheet/parts/security.cpp"), "high", "low", "last"];
const WORDS = [...new Set([...wordsIn("cell/word.cpp"), ...FIELDS, "mar", "may", "t"])];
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
      const lines = rows.map((row, month) => [date(month), 50.5 + month, ...row]);
      return { names, rows, text: [["Date", "Tin", ...names], ...lines].join("\n") };
    });

const holds = (...args) => fc.assert(fc.asyncProperty(...args), { seed: 2009, numRuns: 600 });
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
    const { summary, products, leftOut } = await solve(withShare);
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

test("under a header, products that move together are never refused, and need a dozen rows to be one security", () => {
  const row = fc.array(fc.nat(40), { minLength: 5, maxLength: 5 });
  return holds(fc.array(row, { minLength: 3, maxLength: 24, size: "max" }), async (drawn) => {
    const lines = drawn.map(([level, ...own], month) => [
      iso(month),
      ...own.map((each, grade) => (100 + level + grade + each / 10).toFixed(2)),
    ]);
    const text = ["Date,Brent,Dubai,Urals,Tapis", ...lines].join("\n");
    const { products } = await solve(text);
    expect(drawn.length < 12 ? [4] : [4, 1], text).toContain(products.length);
  });
});
