import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { makeTests } from "hyperinvest";
import { EVERY_MISREADING } from "../tables.js";
import { test } from "./app.js";

test("a wrong number is explained, and its schedule drawn", async ({ app, page }) => {
  await app.open(EVERY_MISREADING);
  await app.unfold("Explain my answer");
  await page.getByLabel("My program printed").fill("401031");
  await expect(page.getByText("one month too many")).toBeVisible();
  await expect(page.getByRole("img", { name: /^Misread: / })).toBeVisible();
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("lock-in-too-long");
  await page.getByLabel("My program printed").fill("999999");
  await expect(page.getByText("cannot come from a legal plan")).toBeVisible();
});

test("each misreading loads a table on which it shows", async ({ app, page }) => {
  await app.unfold("Explain my answer");
  await expect(page.locator(".chip")).toHaveCount(10);
  for (const id of await page.locator(".chip").allTextContents()) {
    await app.button(id).click();
    await expect(page.locator(".match code")).toHaveText(id);
  }
});

test("a plan is checked", async ({ app, page }) => {
  const plan = page.getByLabel("My plan");
  await app.open(EVERY_MISREADING);
  await expect(app.answer).toHaveText("$402,669");
  await app.unfold("Check my plan");
  await app.button("Start from the best plan").click();
  await expect(page.getByText("It returns $402,669, which is the best")).toBeVisible();
  await plan.fill("gold 15\noil 14\nsteel 18");
  await expect(page.getByText("Month 30: the plan switches too early")).toBeVisible();
  await app.button("Start from the best plan").click();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(plan).toHaveValue("gold 15\noil 14\nsteel 18");
  await plan.fill("gold 15\ntin 32");
  await page.getByRole("button", { name: /Line 2, column 1/ }).click();
  await page.keyboard.type("Oil");
  await expect(page.getByText("short of the best")).toBeVisible();
  await expect(page.getByRole("img", { name: "Your plan: gold 1–15, oil 16–47" })).toBeVisible();
});

test("the test pack is the package's, in a zip", async ({ app, page }) => {
  await app.unfold("Get a test pack");
  await page.getByLabel("Seed").fill("42");
  const files = unzipSync(await app.downloaded("Download the tests"));
  expect(strFromU8(files["INDEX.md"])).toContain("seed 42");
  for (const { name, input, output } of await makeTests({ seed: 42 })) {
    expect([files[`${name}.in`], files[`${name}.out`]].map((bytes) => strFromU8(bytes))).toEqual([
      input,
      output,
    ]);
  }
});

test("a closed tool asks the engine nothing", async ({ app, page }) => {
  await app.unfold("Explain my answer");
  await page.getByLabel("My program printed").fill("7");
  await expect(page.getByText("The right answer is")).toBeVisible();
  await app.unfold("Explain my answer");
  await page.evaluate(() => {
    const send = Worker.prototype.postMessage;
    window.calls = [];
    Worker.prototype.postMessage = function (message) {
      window.calls.push(message[0]);
      send.call(this, message);
    };
  });
  await app.unfold("Settings");
  await page.getByLabel("Monthly amount").fill("252");
  await expect(app.answer).toHaveText("$25,599");
  expect(await page.evaluate(() => window.calls)).not.toContain("explainAnswer");
  await app.unfold("Explain my answer");
  await expect(page.getByText("The right answer is 25599")).toBeVisible();
});
