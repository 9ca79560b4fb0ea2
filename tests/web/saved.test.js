import { beforeEach, expect, test, vi } from "vitest";
import { NO_ENTRIES } from "../../web/state/inputs.ts";
import { addSavedWork, isUnsaved, readSavedWork, savedWork } from "../../web/storage/savedWork.ts";

const ROOM = 20_000;

/** As in a browser, the items are its own properties. */
class SmallStorage {
  setItem(key, value) {
    if (Object.values({ ...this, [key]: value }).join("").length > ROOM) throw new Error("full");
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

beforeEach(() => {
  vi.stubGlobal("localStorage", new SmallStorage());
  readSavedWork();
});

const add = (number, length = 0) =>
  addSavedWork({
    ...NO_ENTRIES,
    text: `${number}`.padEnd(length),
    id: `${number}`,
    savedAt: number,
    summary: "",
  });

function storedIds() {
  readSavedWork();
  return savedWork.value.map(({ id }) => Number(id));
}

test("the latest fifty pieces are kept", () => {
  for (let number = 1; number <= 55; number++) add(number);
  expect(storedIds()).toEqual(Array.from({ length: 50 }, (_, index) => 55 - index));
});

test("what cannot be read is skipped", () => {
  add(1);
  const sound = localStorage["hyperinvest.work.v2.1"];
  Object.assign(localStorage, {
    "hyperinvest.work.v2.a": '{"id":"a","savedAt":9}\n1 2',
    "hyperinvest.work.v2.b": sound.replace('"plan":""', '"plan":7'),
    "hyperinvest.work.v2.c": "{",
  });
  expect(storedIds()).toEqual([1]);
});

test("the largest piece makes room, and stays in the tab; but not for one that can never fit", () => {
  for (const number of [1, 2]) add(number);
  expect(add(3, ROOM * 0.6)).toBe(true);
  expect(add(4, ROOM * 0.6)).toBe(true);
  expect(Object.keys(localStorage).map((key) => key.at(-1))).toEqual(["1", "2", "4"]);
  expect(savedWork.value.filter(isUnsaved)).toMatchObject([{ id: "3" }]);
  expect(storedIds()).toEqual([4, 3, 2, 1]);
  expect(add(5, ROOM)).toBe(false);
  expect(Object.keys(localStorage)).toHaveLength(3);
});
