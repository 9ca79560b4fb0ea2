// Random tables in random shapes: sound ones are read back the same, damaged ones never in silence.
import fc from "fast-check";
import { solve } from "hyperinvest";
import { expect, test } from "vitest";
import { solveInDetail } from "../../build/package/internal.js";
import { dialects, layOut, tables, write } from "../shapes.js";

test("a table is read back the same from any shape and dialect", async () => {
  const property = fc.asyncProperty(tables, dialects, async (table, dialect) => {
    const sheet = layOut(table, dialect);
    const text = write(sheet, dialect);
    const { report, details } = await solveInDetail(text, {});
    // Over one bare column, several words may be a title.
    fc.pre(sheet.body[0].length > 1 || !table.names[0].includes(" "));
    // By chance, drawn prices may start as a saver's holdings do.
    fc.pre(!report.errors?.[0].message.includes("soon triples"));
    expect(report.errors, text).toBeUndefined();
    if (sheet.names) expect(report.products, text).toEqual(sheet.names);

    const buyBack = sheet.prices.at(-1);
    const proceeds = sheet.prices
      .slice(0, -1)
      .flatMap((row) => row.map((cents, at) => (cents ? (2520 * buyBack[at]) / cents : 0)));
    const isRead = (value, index) => Math.abs((details.cells[index] || 0) - value) <= value * 1e-14;
    expect([details.cells.length, proceeds.every(isRead)], text).toEqual([proceeds.length, true]);
  });
  await fc.assert(property, { seed: 2009, numRuns: 1500 });
});

/** Each changes the price rows at a row and a column. Without labels, some would leave a sound table. */
const inCell = (change) => (body, row, column) =>
  body.with(row, body[row].with(column, change(body[row][column])));
const DAMAGE = {
  "a letter for a digit": inCell((cell) => cell.replace(/\d(?=\D*$)/, "O")),
  "a spreadsheet's error": inCell(() => "#REF!"),
  "a lost cell": (body, row, column) =>
    body[row].length > 2 ? body.with(row, body[row].toSpliced(column, 1)) : body,
  "two digits too many": inCell((cell) => cell.replace(/^(\$?\d{4,})(€?)$/, "$100$2")),
};
const DAMAGE_TO_ORDER = {
  "a lost row": (body, row) => (row > 0 && row + 1 < body.length ? body.toSpliced(row, 1) : body),
  "a doubled row": (body, row) => body.toSpliced(row, 0, body[row]),
  "swapped rows": (body, row) =>
    row > 0 ? body.with(row, body[row - 1]).with(row - 1, body[row]) : body,
  "reversed rows": (body) => body.toReversed(),
};

test.each(Object.entries({ ...DAMAGE, ...DAMAGE_TO_ORDER }))(
  "%s gives the same answer, an error or a new note",
  async (kind, damage) => {
    // The first and the last row are the ones that can be mistaken for something else.
    const places = fc.tuple(fc.oneof(fc.constantFrom(0, -1), fc.nat(99)), fc.nat(99));
    const property = fc.asyncProperty(
      tables,
      dialects,
      places,
      async (table, dialect, [down, across]) => {
        fc.pre(kind in DAMAGE || dialect.label.headings.length > 0);
        const sheet = layOut(table, dialect);
        const { body } = sheet;
        const text = write(
          {
            ...sheet,
            body: damage(body, (down + body.length) % body.length, across % body[0].length),
          },
          dialect,
        );
        const [sound, damaged] = [await solve(write(sheet, dialect)), await solve(text)];
        if (!damaged.ok || damaged.bestReturn === sound.bestReturn) return;
        const told = new Set(sound.notes.map(({ message }) => message));
        const news = damaged.notes.filter(
          ({ code, message }) => code !== "skipped-lines" && !told.has(message),
        );
        expect(news, text).not.toEqual([]);
      },
    );
    await fc.assert(property, { seed: 2009, numRuns: 400 });
  },
);
