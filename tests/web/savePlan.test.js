import fc from "fast-check";
import { expect, test } from "vitest";
import { EXAMPLES, NO_ENTRIES, PUZZLE_RULES } from "../../web/state/inputs.ts";
import { fingerprintOf } from "../../web/storage/format.ts";
import { isStillStored, planSave } from "../../web/storage/savePlan.ts";

const workOf = (text, more) => ({ ...NO_ENTRIES, text, ...more });
const UNTOUCHED = workOf(EXAMPLES.puzzle);
const WORKS = [
  UNTOUCHED,
  workOf(EXAMPLES.puzzle, { settings: { ...PUZZLE_RULES, lockIn: "3" } }),
  workOf("a"),
  workOf("a", { fileName: "a.csv" }),
  workOf("a", { plan: "oil" }),
  workOf("b"),
];

/** Tabs around one store. Each hears of a change, and does what the page does. */
class Browser {
  labels = [];
  works = new Map();
  tabs = [];
  writes = 0;

  save(tab, isReplaced = false) {
    const { mark, write, relabel, remove } = planSave({ ...tab, isReplaced }, this.labels, 0);
    const label = write ?? relabel;
    tab.mark = mark;
    if (write) this.works.set(write.id, tab.work);
    this.labels = this.labels
      .filter((each) => each.id !== label?.id && !remove.includes(each))
      .concat(label ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
    if (!label && remove.length === 0) return;
    expect(++this.writes, "the tabs come to rest").toBeLessThan(1000);
    for (const other of this.tabs)
      if (other !== tab && !isStillStored(other.mark, this.labels)) this.save(other);
  }
  add(tab) {
    this.tabs.push(tab);
    this.save(tab);
    return tab;
  }
  open() {
    const { id, fingerprint } = this.labels[0] ?? {};
    return this.add({
      work: this.works.get(id) ?? UNTOUCHED,
      mark: { fingerprint, source: fingerprint },
    });
  }
  duplicate(tab) {
    this.add({ ...tab });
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
    for (const other of this.tabs) if (!isStillStored(other.mark, this.labels)) this.save(other);
  }
  close(tab) {
    if (this.tabs.length > 1) this.tabs.splice(this.tabs.indexOf(tab), 1);
  }
  stored() {
    return this.labels.map(({ id }) => this.works.get(id));
  }
}

test("whatever a few tabs do, what each shows is stored, and an edit is the latest", () => {
  const act = fc.constantFrom("open", "duplicate", "edit", "edit", "replace", "clear", "close");
  const steps = fc.array(fc.tuple(act, fc.nat(), fc.constantFrom(...WORKS)), {
    size: "medium",
    maxLength: 30,
  });
  const walk = fc.property(steps, (all) => {
    const browser = new Browser();
    browser.open();
    for (const [name, which, work] of all) {
      const tab = browser.tabs[which % browser.tabs.length];
      const isChange =
        name === "edit" && work !== UNTOUCHED && fingerprintOf(work) !== tab.mark.fingerprint;
      browser[name](tab, work);
      const stored = browser.stored().map(fingerprintOf);
      expect(stored).toEqual(browser.labels.map(({ fingerprint }) => fingerprint));
      expect(stored).not.toContain(fingerprintOf(UNTOUCHED));
      for (const { work } of browser.tabs)
        if (work !== UNTOUCHED) expect(stored).toContain(fingerprintOf(work));
      if (isChange) expect(stored[0]).toBe(fingerprintOf(work));
    }
  });
  fc.assert(walk, { seed: 1, numRuns: 300 });
});

test("what a tab leaves by its edits goes, and what it replaces stays", () => {
  const browser = new Browser();
  const tab = browser.open();
  for (const text of ["a", "ab"]) browser.edit(tab, workOf(text));
  browser.replace(tab, workOf("c"));
  expect(browser.stored()).toEqual([workOf("c"), workOf("ab")]);
  browser.edit(tab, UNTOUCHED);
  expect(browser.stored()).toEqual([workOf("ab")]);
});

test("a table whose rows are deleted to make room for the next is kept", () => {
  const browser = new Browser();
  const tab = browser.open();
  for (const text of ["a", "\n"]) browser.edit(tab, workOf(text));
  browser.replace(tab, workOf("b"));
  expect(browser.stored()).toEqual([workOf("b"), workOf("a")]);
});
