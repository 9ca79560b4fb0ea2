import { expect, test } from "vitest";
import { actionFor, onOneLine } from "../../web/app/paste.ts";

const LATER = { fits: true, laterAfterLine: 3 };
const TWO_ROWS = {
  text: "5,6\n7,8",
  whole: false,
  rows: 2,
  fit: { fits: true },
  table: "own",
  inEditor: true,
  selected: "nothing",
  aroundCursor: "\n",
};

test.each([
  [{ whole: true, fit: undefined }, "replace"],
  [{ whole: true, fit: LATER }, "replace with rows"],
  [{ whole: true, table: "example" }, "replace"],
  [{ whole: true, fit: { fits: true, fileUnsure: true }, inEditor: false }, "ask which file"],
  [{ whole: true, fit: LATER, joined: true }, "add later rows"],
  [{ whole: true, fit: LATER, joined: true, inEditor: false }, "replace with rows"],
  [{ table: "empty", fit: undefined }, "replace"],
  [{ fit: LATER }, "add later rows"],
  [{ fit: LATER, inEditor: false, selected: "all" }, "add later rows"],
  [{ fit: LATER, inEditor: false, rows: 1 }, "add later rows"],
  [{ fit: LATER, selected: "all" }, "replace with rows"],
  [{ fit: LATER, selected: "some" }, "add rows at the cursor"],
  [{ fit: LATER, table: "example" }, "replace with rows"],
  [{ fit: { ...LATER, fileUnsure: true }, inEditor: false }, "ask which file"],
  [{}, "add rows at the cursor"],
  [{ fit: undefined }, "add rows at the cursor"],
  [{ fit: { fits: false } }, "replace with rows"],
  [{ inEditor: false }, "replace with rows"],
  [{ rows: 1 }, "add rows at the cursor"],
  [{ rows: 1, inEditor: false }, "refuse"],
  [{ rows: 1, text: "5,6", fit: { fits: false }, aroundCursor: ",\n" }, "insert"],
  [{ rows: 1, text: "5,6", fit: { fits: false }, aroundCursor: "4\n" }, "add rows at the cursor"],
  [{ rows: 1, text: "5\n", fit: { fits: false } }, "insert"],
])("%j: %s", (change, action) => {
  expect(actionFor({ ...TWO_ROWS, ...change })).toBe(action);
});

test("lines and cells stay apart in a field of one line", () => {
  expect(["12\r\n345\r\n", "12 \t345", "12 345\n"].map(onOneLine)).toEqual([
    "12; 345",
    "12; 345",
    "12 345",
  ]);
});
