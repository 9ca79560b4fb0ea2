import fc from "fast-check";
import { expect, test } from "vitest";
import { EXAMPLES, NO_ENTRIES, PUZZLE_RULES } from "../../web/state/inputs.ts";
import { fingerprintOf } from "../../web/storage/format.ts";
import { planSave } from "../../web/storage/savePlan.ts";

const workOf = (text, more) => ({ ...NO_ENTRIES, text, ...more });
const UNTOUCHED = workOf(EXAMPLES.puzzle);
const WORKS = [
  UNTOUCHED,
  workOf(EXAMPLES.puzzle, { settings: { ...PUZZLE_RULES, lockIn: "3" } }),
  workOf("a"),
  workOf("a", { fileName: "a.csv" }),
  workOf("a", { plan: "oil" }),
  workOf("a", { plan: "gold" }),
  workOf("b"),
  ...["Tin\n1.0\n2.0\n", "Tin\n1.0\n2.5\n", "Tin\n\n", "Tin\nx\n", "\n", "x\n"].map((text) =>
    workOf(text),
  ),
];
const isBlank = ({ text }) => text.trim() === "";

/** Tabs around one store. Each hears of a change, and does what the page does. */
class Browser {
  labels = [];
  works = new Map();
  tabs = [];
  writes = 0;

  save(tab, isReplaced = false) {
    const shown = { work: tab.work, isReplaced };
    const { mark, write, relabel, remove } = planSave(shown, tab.mark, this.labels, 0);
    const label = write ?? relabel;
    tab.mark = mark;
    if (write) this.works.set(write.id, tab.work);
    this.labels = this.labels
      .filter((each) => each.id !== label?.id && !remove.includes(each))
      .concat(label ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
    if (!label && remove.length === 0) return;
    expect(++this.writes, "the tabs come to rest").toBeLessThan(1000);
    this.announce(tab);
  }
  announce(from) {
    for (const tab of this.tabs) {
      const isStored = this.labels.some(({ fingerprint }) => fingerprint === tab.mark.fingerprint);
      if (tab !== from && !isStored) this.save(tab);
    }
  }
  add(tab) {
    this.tabs.push(tab);
    this.save(tab);
    return tab;
  }
  /** A tab with no work of its own yet. What a real one starts with, currentWork.test.js tests. */
  open() {
    return this.add({ work: UNTOUCHED, mark: {} });
  }
  show(_, work) {
    this.add({ work, mark: {} });
  }
  duplicate({ work, mark: { fingerprint } }) {
    return this.add({ work, mark: { fingerprint } });
  }
  reload(tab) {
    this.duplicate(tab);
    this.close(tab);
  }
  edit(tab, work) {
    this.save(Object.assign(tab, { work }));
  }
  replace(tab, work) {
    this.save(tab, true);
    this.save(Object.assign(tab, { work, mark: {} }));
  }
  clear(tab) {
    this.labels = this.labels.filter(({ fingerprint }) => fingerprint === tab.mark.fingerprint);
    this.announce(tab);
  }
  close(tab) {
    if (this.tabs.length > 1) this.tabs.splice(this.tabs.indexOf(tab), 1);
  }
  stored() {
    return this.labels.map(({ id }) => this.works.get(id));
  }
}

function forEachStep(check) {
  const acts = ["open", "show", "duplicate", "reload", "edit", "edit", "replace", "clear", "close"];
  const step = fc.tuple(fc.constantFrom(...acts), fc.nat(), fc.constantFrom(...WORKS));
  const walk = fc.property(fc.array(step, { size: "medium", maxLength: 30 }), (steps) => {
    const browser = new Browser();
    browser.open();
    for (const [act, which, work] of steps) {
      const tab = browser.tabs[which % browser.tabs.length];
      const before = { ...tab, labels: browser.labels };
      browser[act](tab, work);
      check({ browser, act, work, before, stored: browser.stored().map(fingerprintOf) });
    }
  });
  fc.assert(walk, { seed: 1, numRuns: 500 });
}

test("whatever a few tabs do, what each shows is stored once, and an edit is the latest", () => {
  forEachStep(({ browser, act, work, before, stored }) => {
    expect(stored).toEqual([...new Set(browser.labels.map(({ fingerprint }) => fingerprint))]);
    expect(stored).not.toContain(fingerprintOf(UNTOUCHED));
    const isKept = (work) => work !== UNTOUCHED && !isBlank(work);
    for (const { work } of browser.tabs)
      if (isKept(work)) expect(stored).toContain(fingerprintOf(work));
    if (act === "edit" && isKept(work) && fingerprintOf(work) !== before.mark.fingerprint)
      expect(stored[0]).toBe(fingerprintOf(work));
  });
});

test("a piece goes only by a small edit in the page that wrote it, or with the example", () => {
  forEachStep(({ act, work, before, stored }) => {
    if (act === "clear" || work === UNTOUCHED || before.work === WORKS[1]) return;
    const keepsHalf = work.text.startsWith(before.work.text.slice(0, before.work.text.length / 2));
    const keepsEnd = before.work.text === "x\n" && !isBlank(work) && work.text.endsWith("\n");
    for (const { id, fingerprint } of before.labels) {
      const mayGo = act === "edit" && id === before.mark.id && (keepsHalf || keepsEnd);
      if (!mayGo) expect(stored).toContain(fingerprint);
    }
  });
});

test("what a tab leaves by its edits goes, and what it replaces stays", () => {
  const browser = new Browser();
  const tab = browser.open();
  for (const text of ["a", "ab"]) browser.edit(tab, workOf(text));
  const example = workOf(`${EXAMPLES.puzzle}x`);
  browser.replace(tab, example);
  expect(browser.stored()).toEqual([example, workOf("ab")]);
  browser.edit(tab, UNTOUCHED);
  expect(browser.stored()).toEqual([workOf("ab")]);
});

test.each([["\n", "x\n"], ["Tin\n\n", "Tin\nx\n"], ["Tin\nx\n"]])(
  "a table whose rows are deleted is kept: %j",
  (...texts) => {
    const browser = new Browser();
    const tab = browser.open();
    for (const text of ["Tin\n1.0\n2.0\n", ...texts]) browser.edit(tab, workOf(text));
    expect(browser.stored()).toEqual([workOf(texts.at(-1)), workOf("Tin\n1.0\n2.0\n")]);
  },
);

test("a duplicate does not write over the plan that the first tab left", () => {
  const browser = new Browser();
  const tab = browser.open();
  browser.replace(tab, workOf("a", { plan: "oil" }));
  const duplicate = browser.duplicate(tab);
  browser.replace(tab, workOf("b"));
  browser.edit(duplicate, workOf("a", { plan: "gold" }));
  expect(browser.stored().map(({ plan }) => plan)).toEqual(["gold", "", "oil"]);
});

test("copies push nothing out, and do not pile up", () => {
  const browser = new Browser();
  const tab = browser.open();
  browser.replace(tab, workOf("a"));
  for (let times = 0; times < 60; times++) {
    browser.replace(tab, workOf("b"));
    browser.edit(tab, workOf("b", { printed: "7" }));
  }
  expect(browser.stored()).toEqual([workOf("b", { printed: "7" }), workOf("a")]);
});
