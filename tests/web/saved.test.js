import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { NO_ENTRIES, PUZZLE_RULES } from "../../web/state/inputs.ts";
import { fingerprintOf } from "../../web/storage/format.ts";
import { olderPieces } from "../../web/storage/olderWork.ts";

test("of an older release's work, what cannot be read is skipped", () => {
  const { storage } = JSON.parse(readFileSync("tests/page/version-2.json"));
  const [sound] = Object.values(storage);
  vi.stubGlobal("localStorage", {
    ...storage,
    "hyperinvest.work.v2.a": '{"id":"a","savedAt":9,"summary":""}\n1 2',
    "hyperinvest.work.v2.b": sound.replace('"printed":""', '"printed":7'),
    "hyperinvest.work.v2.c": "{",
  });
  expect(olderPieces().map(({ work }) => work.plan)).toEqual(["Café 2\n", "金 2"]);
});

test("only twins have one fingerprint", () => {
  const work = { ...NO_ENTRIES, text: "1 2\n3 4" };
  const changes = [
    {},
    { text: "2 1\n3 4" },
    { plan: "oil" },
    { printed: "oil" },
    { settings: { ...PUZZLE_RULES, to: "1" } },
  ];
  const all = changes.map((change) => fingerprintOf({ ...work, ...change }));
  expect(new Set(all).size).toBe(changes.length);
  expect(fingerprintOf({ ...work, fileName: "tin.csv" })).toBe(all[0]);
});
