import { solve } from "hyperinvest";
import { expect, test } from "vitest";

const LANGUAGES = ["en", "de", "fr", "es", "pt", "it", "nl", "pl", "sv", "da", "nb", "tr", "ru"];
const YEAR = Array.from({ length: 12 }, (_, month) => new Date(2022, month, 15));

async function expectYear(labels) {
  const text = labels.map((label, month) => `${label};${month + 5}`).join("\n");
  const { summary, bestReturn } = await solve(text);
  expect(summary, text).toMatch("11 months, Jan 2022 to Nov 2022");
  const units = YEAR.slice(1).reduce((sum, _, month) => sum + 2520 / (month + 5), 0);
  expect(bestReturn, text).toBeCloseTo(units * 16, 2);
}

test.each(LANGUAGES)("months are read as Intl writes them in %s", async (language) => {
  for (const month of ["short", "long"]) {
    const written = (more) =>
      YEAR.map(new Intl.DateTimeFormat(language, { month, ...more }).format);
    await expectYear(written({ year: "numeric" }));
    await expectYear(written({ year: "numeric", day: "numeric" }));
    await expectYear(written().map((name) => `${name}/22`));
    await expectYear(written().map((name) => `${name.toLocaleUpperCase(language)}-22`));
  }
});

test("so are Excel's shorter ones in Russian", () =>
  expectYear(
    "янв фев мар апр май июн июл авг сен окт ноя дек".match(/\S+/g).map((name) => `${name}.22`),
  ));
