import { expect, test } from "vitest";
import { carryTicks, pickedOut } from "../../web/state/ticks.ts";

const close = (name, inPlay) => ({ name, inPlay, leftOutAs: "" });
const open = (name, inPlay) => ({ name, inPlay, leftOutAs: "another column of the same security" });

test("ticks keep their places under new names, and a new file has the usual ones", () => {
  const joined = [open("tin Open"), close("tin"), open("rye Open"), close("rye")];
  expect(carryTicks([open("Open", true), close("Close", false)], joined)).toEqual([
    "tin Open",
    "rye",
  ]);
  expect(carryTicks([open("Open", false), close("Close", true)], joined)).toBeNull();
});

test("a file that was unticked stays so when it is the last one", () => {
  expect(carryTicks([close("tin (2)", false)], [close("tin")])).toEqual([]);
});

test("a product is picked out if it was left out, or if most others are unticked", () => {
  const picked = (...products) => pickedOut(products, ({ inPlay }) => inPlay);
  expect(picked(close("a", true), close("b", true), close("c"), open("d", true))).toEqual(["d"]);
  expect(picked(close("a"), close("b", true), close("c"), open("d"))).toEqual(["b"]);
});
