import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { makeTests } from "hyperinvest";
import { solutionWith } from "../solutions.js";
import { EVERY_MISREADING } from "../tables.js";
import { test } from "./app.js";

test("a wrong number is explained, and its schedule drawn", async ({ app, page }) => {
  await app.open(EVERY_MISREADING);
  await app.unfold("Explain my answer");
  await expect(page.getByLabel("My program printed")).toBeFocused();
  await page.keyboard.type("401031");
  await expect(page.getByText("buys a product for one month too many")).toBeVisible();
  await expect(page.getByRole("img", { name: /^Misread: / })).toHaveCount(2);
  await expect(page.getByText("never prove it")).toBeVisible();
  await expect(page.getByRole("list", { name: "Compared plan" })).toContainText(
    "Switches a month late",
  );
  await page.getByLabel("My program printed").fill("999999");
  await expect(page.getByText("No legal plan earns that much")).toBeVisible();
});

test("the focus stays near when a small table is loaded", async ({ app, page }) => {
  await app.unfold("Explain my answer");
  await page.getByLabel("My program printed").fill("172800");
  await app.button("Load a small table that can rule it out").press("Enter");
  await expect(page.getByText("Run your program on this table")).toBeVisible();
  await expect(page.getByLabel("My program printed")).toBeFocused();
});

test("each misreading loads a table on which it shows", async ({ app, page }) => {
  await app.unfold("Explain my answer");
  await expect(page.locator(".chip")).toHaveCount(16);
  for (const title of await page.locator(".chip").allTextContents()) {
    await app.button(title).click();
    await expect(page.locator(".panel b")).toHaveText(`${title}.`);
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
  await app.button("Start from the best plan").click();
  await plan.fill("oil 47");
  for (const [button, kept] of [
    ["Undo", /^(\w+ \d+\n)+$/],
    ["Undo", "gold 15\noil 14\nsteel 18"],
    ["Redo", /^(\w+ \d+\n)+$/],
    ["Redo", "oil 47"],
  ]) {
    await app.button(button).click();
    await expect(plan).toHaveValue(kept);
  }
  await plan.fill("gold 15\ntin 32");
  await page.getByRole("button", { name: /Line 2, column 1/ }).click();
  await page.keyboard.type("Oil");
  await expect(page.getByText("short of the best")).toBeVisible();
  await expect(page.getByRole("img", { name: "Your plan: gold 1–15, oil 16–47" })).toBeVisible();
});

test("a program is tested by a round trip, down to its smallest failing table", async ({
  app,
  page,
}, { outputDir }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.button("Does your program disagree?").click();
  await expect(page.getByText("Test my program")).toBeInViewport();
  await app.unfold("Test my program");
  await page.getByLabel("Seed").fill("042");
  const files = unzipSync(await app.downloaded("Download the tests"));
  expect(strFromU8(files["25-random.in"])).toBe((await makeTests({ seed: 42 }))[24].input);
  mkdirSync(outputDir, { recursive: true });
  for (const [name, content] of Object.entries({
    ...files,
    solution: solutionWith({ lockIn: "14" }),
  })) {
    writeFileSync(join(outputDir, name), content, { mode: 0o755 });
  }
  const loop = await app.copied("Copy the loop");
  await page.getByLabel("Paste all that it printed").focus();
  await app.paste(`$ ${loop}\n${execSync(loop, { cwd: outputDir })}$ `);
  await page.reload();

  await app.unfold("Test my program");
  await expect(page.getByText("Switches a month early.")).toBeVisible();
  await expect(page.getByRole("list", { name: "Passed tests" })).toBeHidden();
  const failing = page.getByRole("region", { name: "A failing test" });
  await expect(failing).toHaveText(
    /^Test \d+, \d+ months: wrong answer. Expected\d+Printed\d+Best schedule[^.]+Load this table$/,
  );
  await app.button("Load this table").click();
  await expect(app.editor).toBeInViewport();

  // The program may have changed since, so the round takes nothing from the other tools.
  await app.unfold("Explain my answer");
  await expect(page.locator(".chip")).toHaveCount(16);

  // The second round is pasted with the focus elsewhere, and is not mixed with the first.
  const table = await app.editor.textContent();
  writeFileSync(join(outputDir, "solution"), solutionWith({}));
  await app.paste(String(execSync(loop, { cwd: outputDir })));
  await expect(page.getByText("Passed 34 of 34 tests.")).toBeInViewport();
  mkdirSync(join(outputDir, "empty"));
  const astray = execSync(`(${loop}) 2>&1`, { cwd: join(outputDir, "empty") });
  await app.paste(`${execSync(loop, { cwd: outputDir })}${astray}`);
  await expect(page.getByText("The tests are not in the folder")).toBeInViewport();
  await expect(page.getByText(/Passed \d/)).toBeHidden();
  await app.paste(String(execSync(loop, { cwd: outputDir })).replace(/.*\n/, ""));
  await expect(page.getByText("lacks its first line")).toBeInViewport();
  await app.paste("# Tests for INVEST, seed 1\ntest 00-mine.in\n^C");
  await expect(page.getByText("ends at 00-mine.in.")).toBeInViewport();
  await app.editor.scrollIntoViewIfNeeded();
  await expect(app.editor).toHaveText(table);
});

test("a test that lacks its end is shown, and not judged; the seed is the round's", async ({
  app,
  page,
}) => {
  const tests = await makeTests({ seed: 42 });
  const lines = tests.map(({ name, output }) => `test ${name}.in\n${output}`);
  await app.paste(`INVEST, seed 42\n${lines.join(" exit 0\n")}`);
  await expect(page.getByText("Passed 33 of 33 tests that ended.")).toBeVisible();
  const last = tests.at(-1).output.trim();
  await expect(page.getByRole("region", { name: "A test without its end" })).toContainText(
    `its end is missing from the paste. If you stopped your program there, it hangs or is too slow on this table.Expected${last}Printed${last}`,
  );
  await expect(page.getByLabel("Seed")).toHaveValue("42");
});

test("the loop's output as a file is a round, and the table stays", async ({ app, page }) => {
  const table = await app.answer.textContent();
  await app.open(
    Buffer.from("\ufeffINVEST, seed 1\r\ntest 11-months-2.in\r\n exit 124\r\n", "utf16le"),
  );
  await expect(page.getByRole("region", { name: "A failing test" })).toContainText("stopped.");
  await expect(app.answer).toHaveText(table);
});

test("the program is shown as it is in the docs", async ({ app }) => {
  await app.unfold("How it is solved");
  await app.unfold("The whole program");
  const file = new URL("../../docs/invest.cpp", import.meta.url);
  expect(await app.copied("Copy the program")).toBe(readFileSync(file, "utf8"));
});

test("a table that can rule a mistake out waits for the program's number", async ({
  app,
  page,
}) => {
  await app.unfold("Explain my answer");
  await page.getByLabel("My program printed").fill("172800");
  await app.button("Load a small table that can rule it out").click();
  await expect(page.getByText(/This mistake alone gives \d+/)).toBeVisible();
  await expect(page.getByLabel("My program printed")).toHaveValue("");
  await app.unfold("Settings");
  await page.getByLabel("Monthly amount").fill("1");
  await expect(page.getByText("This mistake alone gives")).toBeHidden();
});

test("real prices keep their one tool while they have an error", async ({ app, page }) => {
  await app.button("spreadsheet example").click();
  await expect(page.getByText("Do you have a plan of your own?")).toBeVisible();
  await app.editor.press("ControlOrMeta+End");
  await page.keyboard.type("2030-01,x");
  await expect(app.errors).toBeVisible();
  await expect(page.getByText("Test my program")).toBeHidden();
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
