import { expect, test } from "vitest";
import { carryTicks, choiceOf, pickedOut } from "../../web/state/ticks.ts";

const close = (name, inPlay) => ({
  name,
  inPlay,
  leftOutAs: "",
  currency: "",
  inPlayByDefault: true,
  goesWithCurrency: true,
});
const open = (name, inPlay) => ({
  ...close(name, inPlay),
  leftOutAs: "another column of the same security",
  inPlayByDefault: false,
  goesWithCurrency: false,
});
const asked = (name, currency, inPlay) => ({
  ...close(name, inPlay),
  currency,
  inPlayByDefault: false,
});

test("ticks keep their places under new names, and a new file has the usual ones", () => {
  const joined = [open("tin Open"), close("tin"), open("rye Open"), close("rye")];
  expect(carryTicks([open("Open", true), close("Close", false)], joined)).toEqual([
    "tin Open",
    "rye",
  ]);
  expect(carryTicks([open("Open", false), close("Close", true)], joined)).toBeNull();
});

test("a new file is ticked where it brings no further currency", () => {
  const kept = [asked("a", "USD"), asked("b", "GBP", true)];
  const added = [asked("c", "USD"), asked("d", "GBP"), asked("e", "")];
  expect(carryTicks(kept, [...kept, ...added])).toEqual(["b", "d", "e"]);
});

test("an answer goes when the last product in its currency is removed", () => {
  const after = [{ ...close("a"), currency: "USD" }, close("oil")];
  expect(carryTicks([asked("a", "USD", false), asked("oil", "", true)], after)).toBeNull();
});

test("while the currency is in question, any ticks are a choice", () => {
  const products = [asked("a", "USD"), asked("b", "GBP")];
  expect(choiceOf(products, () => true)).toEqual(["a", "b"]);
});

test("a file that was unticked stays so when it is the last one", () => {
  expect(carryTicks([close("tin (2)", false)], [close("tin")])).toEqual([]);
});

test("a product is picked out if it was left out, or if most others are unticked", () => {
  const picked = (...products) => pickedOut(products, ({ inPlay }) => inPlay);
  expect(picked(close("a", true), close("b", true), close("c"), open("d", true))).toEqual(["d"]);
  expect(picked(close("a"), close("b", true), close("c"), open("d"))).toEqual(["b"]);
});
