import { expect, test } from "vitest";
import { actionFor } from "../../web/app/paste.ts";

const LATER = { fits: true, laterAfterLine: 3 };
const TWO_ROWS = {
  text: "5,6\n7,8",
  whole: false,
  rows: 2,
  fit: { fits: true },
  table: "own",
  focus: "editor",
  selected: "nothing",
  aroundCursor: "\n",
};

test.each([
  [{ whole: true, focus: "field" }, "replace"],
  [{ table: "empty", fit: undefined }, "replace"],
  [{ fit: LATER }, "add later rows"],
  [{ fit: LATER, focus: "elsewhere", selected: "all" }, "add later rows"],
  [{ fit: LATER, focus: "field", rows: 1 }, "add later rows"],
  [{ fit: LATER, selected: "all" }, "replace with rows"],
  [{ fit: LATER, selected: "some" }, "add rows at the cursor"],
  [{ fit: LATER, table: "example" }, "replace with rows"],
  [{ fit: { ...LATER, fileUnsure: true }, focus: "elsewhere" }, "ask which file"],
  [{}, "add rows at the cursor"],
  [{ fit: undefined }, "add rows at the cursor"],
  [{ fit: { fits: false } }, "replace with rows"],
  [{ focus: "elsewhere" }, "replace with rows"],
  [{ rows: 1 }, "add rows at the cursor"],
  [{ rows: 1, focus: "elsewhere" }, "refuse"],
  [{ rows: 1, focus: "field" }, "insert in the field"],
  [{ rows: 1, text: "5,6", fit: { fits: false }, aroundCursor: ",\n" }, "insert"],
  [{ rows: 1, text: "5,6", fit: { fits: false }, aroundCursor: "4\n" }, "add rows at the cursor"],
  [{ rows: 1, text: "5\n", fit: { fits: false } }, "insert"],
])("%j: %s", (change, action) => {
  expect(actionFor({ ...TWO_ROWS, ...change })).toBe(action);
});
