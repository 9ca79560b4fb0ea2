// The page as a user meets it. A test fails on any uncaught error or broken security policy, in any tab.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { PAGE } from "./browser.js";

export function appOn(page) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  return {
    button,
    editor: page.getByRole("textbox", { name: "Price table" }),
    answer: page.getByRole("status", { name: "Best return" }),
    runs: page.getByRole("table", { name: "Schedule" }).locator("tbody tr[aria-rowindex]"),
    recent: page.getByRole("list", { name: "Recent" }).getByRole("button"),
    errors: page.getByRole("list", { name: "Errors" }),
    timeline: page.getByRole("slider", { name: "Timeline" }),
    unfold: (title) => page.locator("summary", { hasText: title }).click(),
    async paste(text) {
      await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
      await page.keyboard.press("ControlOrMeta+V");
    },
    async open(content) {
      const file = { name: "prices.csv", mimeType: "text/csv", buffer: Buffer.from(content) };
      await page.locator("input[type=file]").first().setInputFiles(file);
    },
    async pick(name, files) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(name).click()]);
      await chooser.setFiles(
        Object.entries(files).map(([name, text]) => ({
          name,
          mimeType: "text/csv",
          buffer: Buffer.from(text),
        })),
      );
    },
    async copied(name) {
      await page.evaluate(() => navigator.clipboard.writeText(""));
      await button(name).click();
      const read = () => page.evaluate(() => navigator.clipboard.readText());
      await expect.poll(read).not.toBe("");
      return read();
    },
    async downloaded(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      return readFileSync(await download.path());
    },
  };
}

export async function newTab(context, address = PAGE) {
  const tab = await context.newPage();
  await tab.goto(address);
  return [tab, appOn(tab)];
}

/** The labels of the pieces that are in IndexedDB, the latest first. */
export const storedLabels = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    const database = await done(indexedDB.open("hyperinvest"));
    const store = database.transaction("work.v3").objectStore("work.v3");
    const labels = await done(store.getAll(IDBKeyRange.bound("label", "label~")));
    return labels.sort((a, b) => b.savedAt - a.savedAt);
  });

export const expectSaved = (page, ...totals) =>
  expect
    .poll(async () => (await storedLabels(page)).map(({ bestReturn }) => bestReturn))
    .toEqual(totals);

export const test = base.extend({
  permissions: ["clipboard-read", "clipboard-write"],
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await use(context);
    expect(faults).toEqual([]);
  },
  app: async ({ page }, use) => {
    const app = appOn(page);
    await page.goto(PAGE);
    await expect(app.answer).toHaveText(/^\$\d/);
    await use(app);
  },
});
