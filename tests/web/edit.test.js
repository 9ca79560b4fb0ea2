import fc from "fast-check";
import { expect, test } from "vitest";
import { editBetween, edited } from "../../web/storage/edit.ts";

test("an edit leads from one text to the other, and covers no more than it must", () => {
  const part = fc.tuple(fc.string(), fc.nat(3000)).map(([text, size]) => text + "5".repeat(size));
  const holds = (start, one, other, end) => {
    const [old, text] = [start + one + end, start + other + end];
    const edit = editBetween(old, text);
    expect(edited(old, edit)).toBe(text);
    const removed = old.slice(edit.from, edit.to);
    for (const at of removed ? [0, -1] : []) expect(removed.at(at)).not.toBe(edit.insert.at(at));
  };
  fc.assert(fc.property(part, part, part, part, holds), { seed: 2009 });
});
