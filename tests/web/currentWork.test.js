// Visits to the page, with its own code for restoring and saving, over a store that may fail.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { EXAMPLES } from "../../web/state/inputs.ts";

const store = vi.hoisted(() => ({ entries: new Map(), calls: 0, fails: () => false }));

vi.mock("idb-keyval", () => {
  const call =
    (act) =>
    async (...args) => {
      if (store.fails(++store.calls)) throw new Error("The store fails");
      return act(store.entries, ...args);
    };
  return {
    createStore: () => {},
    keys: call((all) => [...all.keys()]),
    get: call((all, key) => all.get(key)),
    getMany: call((all, keys) => keys.map((key) => all.get(key))),
    set: call((all, key, value) => all.set(key, value)),
    setMany: call((all, pairs) => pairs.map(([key, value]) => all.set(key, value))),
    update: call((all, key, change) => all.set(key, change(all.get(key)))),
    delMany: call((all, keys) => keys.map((key) => all.delete(key))),
  };
});
vi.mock("../../web/state/results.ts", () => ({ solved: { current: {} } }));

class TabStorage {
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

async function load(tab) {
  const window = new EventTarget();
  vi.resetModules();
  vi.stubGlobal("sessionStorage", tab);
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  const inputs = await import("../../web/state/inputs.ts");
  const page = await import("../../web/storage/currentWork.ts");
  const { text: shown, ...entries } = await page.restoreWork();
  inputs.text.value = shown;
  inputs.changeEntries(entries);
  page.saveAsItChanges();
  await vi.runAllTimersAsync();
  return { window, inputs, page, shown };
}

/** Loads the page, puts each text in as a new table, and leaves. */
async function visit(tab, ...texts) {
  const { window, inputs, page, shown } = await load(tab);
  const { batch } = await import("@preact/signals");
  const seen = { shown, round: inputs.outputs.value, told: page.readFailed.value };
  for (const text of texts) {
    batch(() => {
      inputs.text.value = text;
      inputs.tableId.value++;
    });
    await vi.runAllTimersAsync();
  }
  window.dispatchEvent(new Event("pagehide"));
  return seen;
}

const storedTexts = () => [...store.entries.values()].flatMap((each) => each.text ?? []);

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("BroadcastChannel", undefined);
  Object.assign(store, { entries: new Map([["round", "tests"]]), fails: () => false });
});
afterEach(() => vi.useRealTimers());

const TABS = {
  "a new tab": () => new TabStorage(),
  "a reloaded tab": (tab) => Object.assign(new TabStorage(), tab),
  "a tab without room for its copy": (tab) =>
    Object.assign(new TabStorage(), tab, { "hyperinvest.work.v2": undefined }),
};

test.each(Object.keys(TABS))(
  "whichever call of the store fails, %s loses nothing",
  async (kind) => {
    const first = new TabStorage();
    await visit(first, "old", "latest");
    const saved = new Map(store.entries);
    const visitWhile = (fails, ...args) => {
      Object.assign(store, { entries: new Map(saved), calls: 0, fails });
      return visit(...args);
    };
    const whole = { shown: "latest", round: "tests", told: false };
    expect(await visitWhile(() => false, TABS[kind](first), "next")).toEqual(whole);

    for (let failing = store.calls; failing > 0; failing--) {
      for (const fails of [(call) => call === failing, (call) => call >= failing]) {
        await visitWhile(fails, TABS[kind](first), "next");
        expect(storedTexts().slice(0, 2), `call ${failing}`).toEqual(["old", "latest"]);

        const tab = TABS[kind](first);
        const seen = await visitWhile(fails, tab);
        if (!seen.told) expect(seen, `call ${failing}`).toEqual(whole);
        store.fails = () => false;
        expect(await visit(tab), `a reload after call ${failing}`).toEqual(whole);
      }
    }
  },
);

test("a piece that is damaged stays, however often the page is loaded", async () => {
  await visit(new TabStorage(), "old", "latest");
  for (const each of store.entries.values()) if (each.text === "latest") each.plan = 7;
  for (let loads = 0; loads < 3; loads++)
    expect(await visit(new TabStorage())).toMatchObject({ shown: EXAMPLES.puzzle, told: true });
  expect(storedTexts()).toEqual(["old", "latest"]);
});

test("of typing without a pause, at most the last second is not saved", async () => {
  const { inputs } = await load(new TabStorage());
  const { length } = inputs.text.value;
  for (let keys = 1; keys <= 50; keys++) {
    inputs.text.value += "7";
    await vi.advanceTimersByTimeAsync(100);
    expect(storedTexts()[0]?.length ?? length).toBeGreaterThan(length + keys - 10);
  }
  expect(storedTexts()).toHaveLength(1);
});

test("a held Backspace leaves the table saved", async () => {
  const table = "5 6\n".repeat(40);
  const { inputs } = await load(new TabStorage());
  inputs.text.value = table;
  await vi.runAllTimersAsync();
  while (inputs.text.value) {
    inputs.text.value = inputs.text.value.slice(0, -1);
    await vi.advanceTimersByTimeAsync(30);
  }
  await vi.runAllTimersAsync();
  expect(storedTexts()).toEqual([table]);
});
