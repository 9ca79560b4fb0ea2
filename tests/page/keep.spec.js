import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { puzzle, sheet, THREE_RUNS } from "../tables.js";
import { appOn, expectSaved, newTab, storedLabels, test } from "./app.js";
import { PAGE } from "./browser.js";

// What users have stored. It must open in every later release, so it never changes.
const VERSION_1 = JSON.parse(readFileSync(new URL("version-1.json", import.meta.url)));
const VERSION_2 = JSON.parse(readFileSync(new URL("version-2.json", import.meta.url)));
const JOINED_FILES = JSON.parse(readFileSync(new URL("joined-files.json", import.meta.url)));

test("a link and a draft of version 1 open whole", async ({ app, page }) => {
  const expectWhole = async () => {
    await expect(app.answer).toHaveText("250");
    await expect(app.editor).toContainText("Date;Café;Tea;金");
    await expect(
      page.getByText("100 a month, lock-in of 1 month, 2 products chosen, and a decimal comma."),
    ).toBeVisible();
  };
  await page.goto(PAGE + VERSION_1.link);
  await expectWhole();
  await app.open(THREE_RUNS);
  await expect(app.answer).not.toHaveText("250");
  await page.evaluate(({ draftKey, draft }) => localStorage.setItem(draftKey, draft), VERSION_1);
  await page.addInitScript(() => sessionStorage.clear());
  await page.reload();
  await expectWhole();
  const second = await page.context().newPage();
  await second.goto(PAGE);
  await expect(appOn(second).answer).toHaveText("250");
});

test("a tab's edits to a link of version 1 open whole", async ({ app, page }) => {
  await page.evaluate(
    ({ draftKey, link, draft }) => sessionStorage.setItem(draftKey + link, `${draft}Mine`),
    VERSION_1,
  );
  await page.goto(PAGE + VERSION_1.link);
  await expect(app.editor).toContainText("Mine");
  await expect(app.answer).toHaveText("250");
});

test("saved work and a link of version 2 open whole", async ({ app, page, context }) => {
  await page.evaluate((items) => Object.assign(localStorage, items), VERSION_2.storage);
  const [tab, stored] = await newTab(context);
  await expect(stored.answer).toHaveText("600");
  await stored.unfold("Check my plan");
  await expect(tab.getByLabel("My plan")).toHaveValue("Café 2\n");
  await stored.unfold("Recent");
  await stored.recent.click();
  await expect(tab.getByLabel("My plan")).toHaveValue("金 2");
  await stored.button("Clear").click();
  await stored.unfold("Test my program");
  await expect(tab.getByText("Passed 0 of 1 test.")).toBeVisible();

  await page.goto(PAGE + VERSION_2.link);
  await expect(app.answer).toHaveText("600");
});

test("joined files, their ticks and a round in each piece open whole", async ({ context }) => {
  const { storage, tabStorage, link } = JOINED_FILES;
  const tab = await context.newPage();
  await tab.addInitScript(
    (items) =>
      sessionStorage.length ||
      [localStorage, sessionStorage].map((each, at) => Object.assign(each, items[at])),
    [storage, tabStorage],
  );
  await tab.goto(PAGE);
  await expect(appOn(tab).answer).toHaveText("25,200");
  await tab.reload();
  const stored = appOn(tab);
  await expect(stored.answer).toHaveText("25,200");
  await stored.unfold("Recent");
  await stored.recent.filter({ hasText: "$17,010" }).click();
  await stored.unfold("Test my program");
  await expect(tab.getByText("Passed 0 of 1 test.")).toBeVisible();
  await tab.goto(PAGE + link);
  await expect(stored.answer).toHaveText("25,200");
});

test("a tick, None, and all that is typed in a field are each a step to undo and redo", async ({
  app,
  page,
}) => {
  await app.open(sheet(40, 9));
  await app.unfold("Settings");
  await page.getByLabel("From", { exact: true }).pressSequentially("1991");
  await page.getByRole("checkbox", { name: "Fund 2" }).uncheck();
  await app.button("None").click();
  const states = [
    /^40 months.* 9 products/,
    /^28 months.* 9 products/,
    /· 8 of 9 products/,
    /^Not solved/,
  ];
  for (const state of states.toReversed()) {
    await expect(page.getByText(state)).toBeVisible();
    await page.keyboard.press("ControlOrMeta+z");
  }
  for (const state of states) {
    await app.button("Redo").click();
    await expect(page.getByText(state)).toBeVisible();
  }
});

test("in a field, the keys step through the page's history, visit by visit, on any layout", async ({
  app,
  page,
}) => {
  await app.open(THREE_RUNS);
  await app.unfold("Settings");
  const [lockIn, gold] = [page.getByLabel("Lock-in (months)"), page.getByLabel("gold")];
  await gold.uncheck();
  for (const typed of ["12", "10"]) {
    await lockIn.blur();
    await lockIn.selectText();
    await page.keyboard.type(typed);
  }
  await page.keyboard.press("ControlOrMeta+z");
  await expect(lockIn).toHaveValue("12");
  await expect(app.button("Redo")).toBeEnabled();
  const modifier = process.platform === "darwin" ? "metaKey" : "ctrlKey";
  await lockIn.dispatchEvent("keydown", { key: "я", keyCode: 90, [modifier]: true });
  await expect(lockIn).toHaveValue("15");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(gold).toBeChecked();

  for (const key of ["Control+y", "ControlOrMeta+Shift+Z", "Control+y"])
    await page.keyboard.press(key);
  await expect(lockIn).toHaveValue("10");
  await expect(gold).not.toBeChecked();
});

test("the search undoes only its own text", async ({ app, page }) => {
  await app.open(sheet(40, 9));
  await app.editor.press("ControlOrMeta+End");
  await page.keyboard.type("Mine");
  await page.getByLabel("Find a product").pressSequentially("x");
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("ControlOrMeta+z");
  await expect(page.getByLabel("Find a product")).toHaveValue("");
  await expect(app.editor).toContainText("Mine");

  await app.unfold("Settings");
  await page.getByLabel("From", { exact: true }).pressSequentially("1991");
  await page.getByRole("checkbox", { name: "Fund 2" }).uncheck();
  await page.getByLabel("Find a product").pressSequentially("x");
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press("ControlOrMeta+z");
  await expect(page.getByRole("checkbox", { name: "Fund 2" })).not.toBeChecked();
  await expect(page.getByLabel("From", { exact: true })).toHaveValue("1991");
});

test("a link's rules and a decimal mark go with their table; the user's own rules stay", async ({
  app,
  page,
}) => {
  await page.goto(PAGE + VERSION_1.link);
  await expect(app.answer).toHaveText("250");
  await app.editor.press("ControlOrMeta+a");
  await page.keyboard.type("1.5\n3");
  await expect(app.answer).toHaveText("5,040");
  await page.goto(PAGE + VERSION_1.link);
  await expect(app.answer).toHaveText("250");
  await app.unfold("Settings");
  await page.getByLabel("Monthly amount").fill("1");
  await app.open(THREE_RUNS);
  await expect(page.getByText("With $1 a month.")).toBeVisible();
});

test("a link in a new tab leaves the receiver's table solved in Recent", async ({
  app,
  page,
  context,
}) => {
  await app.open(THREE_RUNS);
  await expect(app.answer).toHaveText("$816,480");
  await expectSaved(page, 816_480);
  await page.goto("about:blank");
  const [, other] = await newTab(context, PAGE + VERSION_1.link);
  await expect(other.answer).toHaveText("250");
  await other.unfold("Recent");
  await expect(other.recent).toHaveText([/\$816,480$/]);
});

test("the last round of tests is kept, whatever table is shown", async ({ app, page, context }) => {
  const round = (status) => `INVEST, seed 1\ntest 11-months-2.in\n7\n exit ${status}\n`;
  await app.open(THREE_RUNS);
  await app.paste(round(0));
  await app.button("Load this table").click();
  await app.paste(round(3));
  await expect(page.getByText("Exit status 3")).toBeVisible();
  const [tab, other] = await newTab(context);
  await other.unfold("Test my program");
  await expect(tab.getByText("Exit status 3")).toBeVisible();
  await other.paste(round(4));
  await page.reload();
  await app.unfold("Test my program");
  await expect(page.getByText("Exit status 3")).toBeVisible();
  const [third, latest] = await newTab(context);
  await latest.unfold("Test my program");
  await expect(third.getByText("Exit status 4")).toBeVisible();
});

test("the draft and settings survive a reload, and travel in a link", async ({
  app,
  page,
  browser,
}) => {
  await app.open(THREE_RUNS);
  await app.unfold("Settings");
  await page.getByLabel("Monthly amount").fill("1");
  await page.reload();
  await expect(app.answer).toHaveText("$324");
  const elsewhere = await browser.newPage();
  await elsewhere.goto(await app.copied("Copy link"));
  await expect(elsewhere.getByRole("status", { name: "Best return" })).toHaveText("$324");
  await elsewhere.close();
  await expect(page.getByText("works only on this computer")).toBeVisible();
});

test("each tab keeps its own work, and a new one opens the latest", async ({
  app,
  page,
  context,
}) => {
  await app.open(THREE_RUNS);
  await app.unfold("Check my plan");
  await page.getByLabel("My plan").fill("oil 36");
  await app.unfold("Explain my answer");
  await page.getByLabel("My program printed").fill("7");
  await page.reload();

  const [tab, other] = await newTab(context);
  await expect(other.answer).toHaveText("$816,480");
  await other.editor.press("ControlOrMeta+Home");
  await tab.keyboard.type("Mine\n");
  await tab.reload();
  await page.reload();
  await expect(other.editor).toContainText("Mine");
  await expect(app.answer).toHaveText("$816,480");
  await expect(app.editor).not.toContainText("Mine");
  await app.unfold("Explain my answer");
  await expect(page.getByLabel("My program printed")).toHaveValue("7");
  await app.unfold("Check my plan");
  await expect(page.getByLabel("My plan")).toHaveValue("oil 36");

  await tab.close();
  await app.unfold("Recent");
  await app.recent.first().click();
  await expect(app.editor).toContainText("Mine");
});

test("replaced work waits in Recent, also after a restart, until that is cleared", async ({
  app,
  page,
  context,
}) => {
  await app.open(THREE_RUNS);
  await expect(app.answer).toHaveText("$816,480");
  await page.goto(PAGE + VERSION_1.link);
  await expect(app.answer).toHaveText("250");
  await expectSaved(page, 250, 816_480);
  const latest = async () => (await storedLabels(page))[0].fingerprint;
  const unedited = await latest();
  await app.editor.press("ControlOrMeta+End");
  await page.keyboard.type("Mine");
  await expect.poll(latest).not.toBe(unedited);
  await page.close();

  const [tab, again] = await newTab(context);
  await expect(again.editor).toContainText("Mine");
  await expect(again.answer).toHaveText("250");
  await again.unfold("Recent");
  await expect(again.recent).toHaveText([
    /^prices.csv · 36 months · 5 products .*\d\d:\d\d \$816,480$/,
  ]);
  await again.recent.click();
  await expect(again.answer).toHaveText("$816,480");
  await expect(again.recent).toHaveText([/250$/]);
  await again.button("Clear the list").click();
  await expect(tab.locator("summary", { hasText: "Settings" })).toBeFocused();
  await again.button("Bring it back").click();
  await again.unfold("Recent");
  await expect(again.recent).toHaveText([/250$/]);
  await again.button("Redo").click();
  await expectSaved(tab, 816_480);
  await tab.reload();
  await expect(again.answer).toHaveText("$816,480");
  await expect(tab.getByText("Recent")).toBeHidden();
});

test("an example of a mistake is marked, and leads back after a reload", async ({ app, page }) => {
  await app.open(puzzle(20));
  await expect(page.getByText("20 months")).toBeVisible();
  await app.unfold("Explain my answer");
  await page.locator(".chip").nth(0).click();
  await page.locator(".chip").nth(1).click();
  await app.unfold("Recent");
  await app.button("Clear the list").click();
  await expect(page.getByText("Recent is cleared.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("This table is an example")).toBeVisible();
  await app.button("Back to my table").click();
  await expect(page.getByText("20 months ·")).toBeVisible();
});

test("Reset and Back to my table hand the focus on", async ({ app, page }) => {
  const field = page.getByLabel("My program printed");
  await app.unfold("Settings");
  await app.unfold("Explain my answer");
  await field.fill("7");
  for (const [index, next] of [app.answer, field].entries()) {
    await page.getByLabel("Monthly amount").fill("252");
    await app.button("Reset to the puzzle's rules").nth(index).press("Enter");
    await expect(next).toBeFocused();
  }
  await field.fill("");
  for (const [index, next] of [app.button("Open file"), field].entries()) {
    await page.locator(".chip").first().click();
    await app.button("Back to my table").nth(index).press("Enter");
    await expect(app.button("Back to my table")).toHaveCount(0);
    await expect(next).toBeFocused();
  }
});

test("the way back outlasts an edit to the example", async ({ app, page }) => {
  await app.open(THREE_RUNS);
  await expect(app.answer).toHaveText("$816,480");
  await app.unfold("Explain my answer");
  await page.locator(".chip").nth(0).click();
  await app.editor.press("ControlOrMeta+End");
  await page.keyboard.type(" ");
  await expect(page.getByText("This table is an example")).toBeHidden();
  await page.getByLabel("My program printed").fill("");
  await page.locator(".chip").nth(1).click();
  await app.button("Back to my table").first().click();
  await expect(app.answer).toHaveText("$816,480");
});

test("a pasted link opens, and ends the message about a damaged one", async ({ app, page }) => {
  await app.paste(PAGE + VERSION_1.link.slice(0, -3));
  await expect(page.getByText("damaged or cut off")).toBeVisible();
  await app.paste(PAGE + VERSION_1.link);
  await expect(app.answer).toHaveText("250");
  await expect(page.getByText("damaged or cut off")).toBeHidden();
});

test("a damaged link in the address gets a message, and the text stays", async ({ app, page }) => {
  const example = await app.answer.textContent();
  await page.goto(PAGE + VERSION_1.link.slice(0, -3));
  await expect(page.getByText("damaged or cut off")).toBeVisible();
  await expect(app.answer).toHaveText(example);
});

test("a table too large for a link says so", async ({ app, page }) => {
  await app.open(`1 2\n${randomBytes(400_000).toString("base64")}`);
  await expect(app.errors).toBeVisible();
  await app.button("Copy link").click();
  await expect(page.getByText("too large for a link")).toBeVisible();
});
