import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { THREE_RUNS } from "../tables.js";
import { test } from "./app.js";
import { PAGE } from "./browser.js";

// What users have stored. It must open in every later release, so it never changes.
const VERSION_1 = JSON.parse(readFileSync(new URL("version-1.json", import.meta.url)));

test("a link and a draft of version 1 open whole", async ({ app, page }) => {
  const expectWhole = async () => {
    await expect(app.answer).toHaveText("$250");
    await expect(app.editor).toContainText("Date;Café;Tea;金");
    await expect(
      page.getByText("$100 a month, lock-in of 1 month, 2 products chosen, decimal comma"),
    ).toBeVisible();
  };
  await page.goto(PAGE + VERSION_1.link);
  await expectWhole();
  await page.evaluate(({ draftKey, draft }) => localStorage.setItem(draftKey, draft), VERSION_1);
  await page.goto(PAGE);
  await expectWhole();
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
});

test("a link's table can be edited and reloaded without harm to the draft", async ({
  app,
  page,
}) => {
  await app.open(THREE_RUNS);
  await expect(app.answer).toHaveText("$816,480");
  await page.goto(PAGE + VERSION_1.link);
  await expect(app.answer).toHaveText("$250");
  await app.editor.press("ControlOrMeta+End");
  await page.keyboard.type("Mine");
  await page.reload();
  await expect(app.editor).toContainText("Mine");
  await app.button("Back to my draft").click();
  await expect(app.answer).toHaveText("$816,480");
  await page.goBack();
  await expect(app.editor).toContainText("Mine");
  await page.goto(PAGE);
  await page.goto(PAGE + VERSION_1.link);
  await expect(app.answer).toHaveText("$250");
  await expect(app.editor).not.toContainText("Mine");
  await app.button("Replace my draft with it").click();
  await page.reload();
  await expect(app.answer).toHaveText("$250");
});

for (const [kind, fragment, message] of [
  ["cut-off", VERSION_1.link.slice(0, -3), "damaged or cut off"],
  ["altered", `${VERSION_1.link.slice(0, -4)}AAAA`, "damaged or cut off"],
  ["malformed", `#v1=${deflateSync('{"amount":1}\n').toString("base64url")}`, "damaged or cut off"],
  ["newer", "#v2=AAAA", "newer"],
  ["oversized", `#v1=${deflateSync(Buffer.alloc(1e8)).toString("base64url")}`, "too large"],
]) {
  test(`a link that is ${kind} gets a message, and the text stays`, async ({ app, page }) => {
    const example = await app.answer.textContent();
    await page.goto(PAGE + fragment);
    await expect(page.getByText(message)).toBeVisible();
    await expect(app.answer).toHaveText(example);
  });
}

test("a table too large for a link says so", async ({ app, page }) => {
  await app.open(randomBytes(500_000).toString("hex").replace(/.{80}/g, "$&\n"));
  await expect(app.errors).toBeVisible();
  await app.button("Copy link").click();
  await expect(page.getByText("too large for a link")).toBeVisible();
});

for (const [kind, sabotage] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new Error("blocked");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  },
})) {
  test(`${kind} storage does no harm`, async ({ app, page }) => {
    await page.addInitScript(sabotage);
    await page.reload();
    await app.open(THREE_RUNS);
    await expect(page.getByText("a reload will not keep this text")).toBeVisible();
    await expect(app.answer).toHaveText("$816,480");
  });
}
