// Saved work in IndexedDB: several tabs, large tables, a refusal, and the move from version 2.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { chromium, expect } from "@playwright/test";
import { puzzle, THREE_RUNS } from "../tables.js";
import { appOn, expectSaved, newTab, storedLabels, test } from "./app.js";
import { launchOptions, PAGE } from "./browser.js";

// Saved work of version 2. It must open in every later release, so it never changes.
const RELEASE_2_0 = JSON.parse(readFileSync(new URL("release-2.0.json", import.meta.url)));

const REFUSALS = {
  blocked: () => {
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new Error("blocked");
      },
    });
  },
  silent: () => {
    IDBFactory.prototype.open = () => ({});
  },
  full: () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      put.call(this, value, key).onsuccess = () => this.transaction.abort();
    };
  },
};

/** As with a table that is too large for the tab's own copy. */
function refuseTabCopy() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    if (key === "hyperinvest.work.v2") throw new Error("full");
    setItem.call(this, key, value);
  };
}

async function setAmount(page, amount) {
  if (await page.getByLabel("Monthly amount").isHidden()) await appOn(page).unfold("Settings");
  await page.getByLabel("Monthly amount").fill(amount);
}

test("a second tab writes nothing until it changes the work, and then a piece of its own", async ({
  app,
  page,
  context,
}) => {
  await app.open(THREE_RUNS);
  await expectSaved(page, 816_480);
  const before = await storedLabels(page);
  const [tab, other] = await newTab(context);
  await expect(other.answer).toHaveText("$816,480");
  await tab.reload();
  await expect(other.answer).toHaveText("$816,480");
  expect(await storedLabels(tab)).toEqual(before);

  await setAmount(tab, "1");
  await expectSaved(page, 324, 816_480);
  await setAmount(page, "2");
  await expectSaved(page, 648, 324);
  await other.unfold("Recent");
  await expect(other.recent).toHaveText([/\$648$/]);

  // Two tabs with the same work have one piece.
  await setAmount(page, "1");
  await expectSaved(page, 324);
  await expect(tab.getByText("Recent")).toBeHidden();
});

test("clearing the list in one tab does not lose what another shows", async ({
  app,
  page,
  context,
}) => {
  await app.open(THREE_RUNS);
  await expectSaved(page, 816_480);
  const [tab, other] = await newTab(context);
  await expect(other.answer).toHaveText("$816,480");
  await app.open("Tin\n1.0\n2.0");
  await app.unfold("Recent");
  await app.button("Clear the list").click();
  await expect(page.getByText("Recent is cleared.")).toBeVisible();
  await expectSaved(tab, 5040, 816_480);
});

test("what a second tab only shows outlasts an edit in the first", async ({
  app,
  page,
  context,
}) => {
  await app.open(THREE_RUNS);
  await expectSaved(page, 816_480);
  const [tab, other] = await newTab(context);
  await expect(other.answer).toHaveText("$816,480");
  await setAmount(page, "1");
  await expectSaved(page, 324, 816_480);

  await tab.evaluate(refuseTabCopy);
  await tab.reload();
  await expect(other.answer).toHaveText("$816,480");
});

test("a way back to the untouched example leaves no piece, also on a later visit", async ({
  app,
  page,
  context,
}) => {
  await setAmount(page, "252");
  await expectSaved(page, 25_599);
  await app.button("Reset to the puzzle's rules").click();
  await expectSaved(page);

  await app.editor.press("ControlOrMeta+End");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("x");
  await expectSaved(page, undefined);
  await page.close();
  const [tab, later] = await newTab(context);
  await later.editor.press("ControlOrMeta+End");
  await tab.keyboard.press("Backspace");
  await tab.keyboard.press("Enter");
  await expectSaved(tab);
});

test("a connection that closes without a word is opened anew", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection ??= this;
      return transaction.apply(this, args);
    };
  });
  await page.reload();
  await app.open(THREE_RUNS);
  await expectSaved(page, 816_480);
  await page.evaluate(() => window.connection.close());
  await app.open("Tin\n1.0\n2.0");
  await expectSaved(page, 5040, 816_480);
  await expect(page.getByText("refused to save")).toBeHidden();
});

test("Recent has a file's name in spite of an error, and its new name", async ({ app, page }) => {
  for (const [name, text] of [
    ["old.in", THREE_RUNS],
    ["bad.csv", "a\n1\n0"],
    ["new.in", THREE_RUNS],
  ]) {
    await app.pick("Open file", { [name]: text });
    await expect.poll(async () => (await storedLabels(page))[0]?.summary).toContain(name);
  }
  await app.button("Clear").click();
  await app.unfold("Recent");
  await expect(app.recent).toHaveText([/^new.in/, /^bad.csv.*not solved$/s]);
});

test("a duplicated tab neither writes over the first, nor is hidden from it", async ({
  app,
  page,
}) => {
  await app.open(THREE_RUNS);
  await expectSaved(page, 816_480);
  const [twin] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void open("")),
  ]);
  await twin.goto(PAGE);
  await setAmount(twin, "1");
  await expectSaved(page, 324, 816_480);
  await app.unfold("Recent");
  await expect(app.recent).toHaveText([/\$324$/]);
  await setAmount(page, "2");
  await expectSaved(page, 648, 324);
});

test("a table whose rows are deleted is kept, whatever is typed next", async ({ app, page }) => {
  await app.open("Tin\n1.0\n2.0\n");
  await expectSaved(page, 5040);
  await app.editor.press("ControlOrMeta+Home");
  for (const key of ["ArrowDown", "Shift+ArrowDown", "Shift+End", "Delete", "x"])
    await page.keyboard.press(key);
  await expectSaved(page, undefined, 5040);
});

test("a reload comes back to the last key press, also where the tab has no room", async ({
  app,
  page,
}) => {
  await app.open(THREE_RUNS);
  await expectSaved(page, 816_480);
  for (const word of ["Mine", "Yours"]) {
    await page.evaluate(refuseTabCopy);
    await app.editor.press("ControlOrMeta+Home");
    await page.keyboard.type(word);
    await page.reload();
    await expect(app.editor).toContainText(word);
  }
  await expect(app.editor).toContainText("YoursMine36");
});

test("edits that the tab cannot hold still leave it its own table", async ({
  app,
  page,
  context,
}) => {
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (value.length > 100) throw new Error("full");
      setItem.call(this, key, value);
    };
  });
  await page.reload();
  await app.open(THREE_RUNS);
  await expectSaved(page, 816_480);
  const [, other] = await newTab(context);
  await other.open("Tin\n1.0\n2.0");
  await expectSaved(page, 5040, 816_480);
  await page.reload();
  await expect(app.answer).toHaveText("$816,480");
});

test("of two pastes the later stands, however long the first takes", async ({ app, page }) => {
  await page.evaluate(
    (texts) => {
      for (const text of texts) {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }
    },
    [puzzle(200_000).replace(/.*\n/, ""), THREE_RUNS],
  );
  await expect.poll(async () => (await storedLabels(page)).length).toBe(2);
  await expect(app.answer).toHaveText("$816,480");
});

test("the latest fifty pieces are kept", async ({ app, page }) => {
  const totals = Array.from({ length: 52 }, (_, index) => 2520 * (index + 1));
  for (const total of totals) {
    await app.open(`Tin\n1.0\n${total / 2520}.0`);
    await expect(app.answer).toHaveText(total.toLocaleString("en"));
  }
  await expectSaved(page, ...totals.slice(2).toReversed());
});

test("saved work is the first thing that a new tab shows", async ({ app, page, context }) => {
  await app.open(THREE_RUNS);
  await expectSaved(page, 816_480);
  await context.addInitScript(() => {
    const watcher = new MutationObserver(() => {
      window.sawExample ||= document.querySelector(".toolbar .badge") !== null;
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
  const [tab, other] = await newTab(context);
  await expect(other.answer).toHaveText("$816,480");
  expect(await tab.evaluate(() => window.sawExample)).toBe(false);
});

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from this pattern.
test("large tables outlast a reload, and a browser that is killed", async ({}, { outputDir }) => {
  test.slow();
  const sizes = [300_000, 300_001, 300_002, 3_000_000];
  const launch = () => chromium.launchPersistentContext(`${outputDir}/profile`, launchOptions);
  const summaryOn = (tab, months) => tab.locator(".reading").getByText(`${months} months ·`);
  const first = await launch();
  const [page, app] = await newTab(first);
  mkdirSync(outputDir, { recursive: true });
  for (const months of sizes) {
    writeFileSync(`${outputDir}/table.in`, puzzle(months));
    await page.locator("input[type=file]").first().setInputFiles(`${outputDir}/table.in`);
    await summaryOn(page, months).waitFor();
  }
  await expect.poll(async () => (await storedLabels(page))[0].summary).toContain("3000000 months");
  await app.unfold("Recent");
  const session = await first.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const closed = first.waitForEvent("close");
  process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;

  const second = await launch();
  const [tab, again] = await newTab(second);
  await summaryOn(tab, sizes.at(-1)).waitFor();
  await again.unfold("Recent");
  for (const months of sizes.slice(0, -1)) {
    await again.recent.filter({ hasText: `${months} months` }).click();
    await summaryOn(tab, months).waitFor();
  }
  await again.recent.filter({ hasText: "3000000 months" }).click();
  await summaryOn(tab, sizes.at(-1)).waitFor();
  const [, other] = await newTab(second);
  await other.open(THREE_RUNS);
  await expect.poll(async () => (await storedLabels(tab))[0].bestReturn).toBe(816_480);
  await tab.reload();
  await summaryOn(tab, sizes.at(-1)).waitFor();
  await second.close();
});

for (const [kind, refuse] of Object.entries(REFUSALS)) {
  test(`${kind} storage is told of, and a reload still keeps the work`, async ({ app, page }) => {
    await page.addInitScript(refuse);
    await page.reload();
    await app.open(THREE_RUNS);
    await expect(app.answer).toHaveText("$816,480");
    await expect(page.getByText("refused to save")).toBeVisible();
    await page.reload();
    await expect(app.answer).toHaveText("$816,480");
  });
}

test("a piece that cannot be read is told of and kept, and a reload opens it", async ({
  app,
  page,
  context,
}) => {
  await app.open(THREE_RUNS);
  await expectSaved(page, 816_480);
  await page.close();
  const tab = await context.newPage();
  await tab.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      const [{ type }] = performance.getEntriesByType("navigation");
      if (key.startsWith("work ") && type !== "reload") throw new Error("unreadable");
      return get.call(this, key);
    };
  });
  await tab.goto(PAGE);
  await expect(appOn(tab).answer).toHaveText("$255,990");
  await expect(tab.getByText("Saved work could not be read")).toBeVisible();
  await tab.reload();
  await expect(appOn(tab).answer).toHaveText("$816,480");
  await expect(tab.getByText("could not be read")).toBeHidden();
});

async function expectRelease2(tab) {
  const app = appOn(tab);
  await expect(app.answer).toHaveText("300");
  await app.unfold("Recent");
  await expect(app.recent).toHaveText([/^gold.csv, tin.csv.*\$10,080$/, /^first.in.*\$17,010$/]);
  await app.recent.first().click();
  await expect(app.runs).toHaveText([/USD \(PM\).*10,080/]);
  await app.recent.filter({ hasText: "first.in" }).click();
  await app.unfold("Check my plan");
  await expect(tab.getByLabel("My plan")).toHaveValue("oil 2");
  await app.unfold("Explain my answer");
  await expect(tab.getByLabel("My program printed")).toHaveValue("11970");
  await app.unfold("Test my program");
  await expect(tab.getByText("Exit status 3")).toBeVisible();
}

const keysLeft = (tab) => tab.evaluate(() => localStorage.length);

test("what release 2.0 stored moves over whole, also in its own tab", async ({ page }) => {
  await page.addInitScript(({ storage, tabStorage }) => {
    if (sessionStorage.length > 0) return;
    Object.assign(localStorage, storage);
    Object.assign(sessionStorage, tabStorage);
  }, RELEASE_2_0);
  await page.goto(PAGE);
  await expectSaved(page, 300, 10_080, 17_010);
  await expect.poll(() => keysLeft(page)).toBe(0);
  await page.reload();
  await expectRelease2(page);
});

const BREAKS = {
  ...REFUSALS,
  "broken off halfway": () => {
    const { removeItem } = Storage.prototype;
    Storage.prototype.removeItem = function (key) {
      if (this !== localStorage || localStorage.length > 2) removeItem.call(this, key);
    };
  },
};

for (const [kind, sabotage] of Object.entries(BREAKS)) {
  test(`it opens whole if the move is ${kind}, and is moved later`, async ({
    app,
    page,
    context,
  }) => {
    await expect(app.editor).toBeVisible();
    await page.evaluate((items) => Object.assign(localStorage, items), RELEASE_2_0.storage);
    const tab = await context.newPage();
    await tab.addInitScript(sabotage);
    await tab.goto(PAGE);
    await expectRelease2(tab);
    expect(await keysLeft(tab)).toBe(kind in REFUSALS ? 4 : 2);

    const [later, moved] = await newTab(context);
    await expect(moved.answer).toHaveText(/^\$?\d/);
    expect(await keysLeft(later)).toBe(0);
    const totals = (await storedLabels(later)).map(({ bestReturn }) => bestReturn);
    expect(totals.toSorted((a, b) => a - b)).toEqual([300, 10_080, 17_010]);
  });
}
