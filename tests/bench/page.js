// Times a real paste in Chromium, to the painted answer, against a textarea that only shows it.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { solve } from "hyperinvest";
import { launchOptions, PAGE } from "../page/browser.js";
import { dailyRows, puzzle } from "../tables.js";
import { median, printTable } from "./results.js";

const ROUNDS = 9;

/** Runs in the page: from the key press until the frame after the text or the answer is there. */
function startClock(answer) {
  const isShown = () =>
    answer
      ? document.querySelector("output").textContent === answer
      : document.querySelector("textarea").value !== "";
  window.elapsed = new Promise((resolve) => {
    const watch = (start) =>
      requestAnimationFrame(() =>
        isShown() ? setTimeout(() => resolve(performance.now() - start)) : watch(start),
      );
    addEventListener("keydown", (event) => event.key === "v" && watch(event.timeStamp), true);
  });
}

async function timePaste(browser, text, answer) {
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  // The textarea's page is a file too, since only those may use the clipboard.
  await page.goto(answer ? PAGE : new URL("textarea.html", import.meta.url).href);
  if (answer) await page.getByRole("slider").waitFor();
  await page.getByRole("textbox").click();
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
  await page.evaluate(startClock, answer);
  await page.keyboard.press("ControlOrMeta+v");
  const elapsed = await page.evaluate(() => window.elapsed);
  await page.close();
  return elapsed;
}

/**
 * The main thread's own time for a key press in the editor, through to the repainted answer; and
 * for the rest of that second, in which the table is saved.
 */
async function timeKeyPress(browser) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(PAGE);
  const file = { name: "long.txt", mimeType: "text/plain", buffer: Buffer.from(puzzle(100_000)) };
  await page.locator("input[type=file]").first().setInputFiles(file);
  await page.getByText("100000 months ·").waitFor();
  await page.getByRole("textbox").press("ControlOrMeta+Home");
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const [presses, saves] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const before = await busy();
    await page.keyboard.press("Space");
    await page.waitForTimeout(250);
    const answered = await busy();
    await page.waitForTimeout(750);
    presses.push(answered - before);
    saves.push((await busy()) - answered);
  }
  await page.close();
  return [presses, saves].map(median);
}

/** From opening three daily files of 30 years, with five columns each, until the page has read them. */
async function timeFiles(browser) {
  const buffer = Buffer.from(dailyRows(11_000, 5));
  const files = ["a", "b", "c"].map((name) => ({
    name: `${name}.csv`,
    mimeType: "text/csv",
    buffer,
  }));
  const page = await browser.newPage();
  await page.goto(PAGE);
  await page.getByRole("slider").waitFor();
  await page.evaluate(() => addEventListener("change", () => performance.mark("opened"), true));
  await page.locator("input[type=file]").first().setInputFiles(files);
  const elapsed = await page.waitForFunction(
    () =>
      document.body.textContent.includes("15 products") &&
      performance.measure("", "opened").duration,
  );
  return elapsed.jsonValue().finally(() => page.close());
}

export async function benchPage() {
  const text = puzzle(10_000);
  const answer = `$${(await solve(text)).bestReturn.toLocaleString("en")}`;
  const browser = await chromium.launch(launchOptions);
  const [ours, bare, joined] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await timePaste(browser, text, answer));
    bare.push(await timePaste(browser, text));
    joined.push(await timeFiles(browser));
  }
  const [press, save] = await timeKeyPress(browser);
  const row = {
    browser: `Chromium ${browser.version()}`,
    "paste to answer": `${median(ours).toFixed(0)} ms`,
    textarea: `${median(bare).toFixed(0)} ms`,
    share: (median(ours) / median(bare)).toFixed(2),
    "key press at 100,000 months": `${press.toFixed(0)} ms`,
    "its save": `${save.toFixed(0)} ms`,
    "three daily files": `${median(joined).toFixed(0)} ms`,
    gzipped: `${(gzipSync(readFileSync(new URL(PAGE))).length / 1000).toFixed(1)} KB`,
  };
  await browser.close();
  printTable(Object.keys(row), [row]);
}
