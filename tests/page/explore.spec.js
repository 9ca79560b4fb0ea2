import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { extractText } from "unpdf";
import { puzzle, sheet, THREE_RUNS } from "../tables.js";
import { test } from "./app.js";

test("pointing at a month tells its figures and marks its run and line, without the engine", async ({
  app,
  page,
}) => {
  await app.open(THREE_RUNS);
  await expect(page.getByRole("list", { name: "What the lock-in costs" })).toHaveText(
    /gold\$514,080.*\$816,480.*\$816,480/,
  );
  await expect(app.timeline).toBeInViewport({ ratio: 1 });
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => console.error("The engine was called");
  });

  const { width, height } = await app.timeline.boundingBox();
  await app.timeline.hover({ position: { x: (width * 19.5) / 36, y: height * 0.7 } });
  await expect(
    page.getByText("Month 20 · silver (locked) · price 1 · 2,520 units · proceeds $22,680"),
  ).toBeVisible();
  await expect(app.runs.nth(1)).toHaveAttribute("aria-current", "true");
  await expect(app.editor.locator(".pointed-line")).toHaveText("9 9 9 1 9");
  await app.timeline.press("ArrowLeft");
  await app.timeline.press("ArrowLeft");
  await expect(app.timeline).toHaveAttribute(
    "aria-valuetext",
    "Month 18 · silver · would yield $2,520 · the plan buys gold",
  );
  await app.timeline.press("ArrowDown");
  await expect(app.timeline).toHaveAttribute("aria-valuetext", /^Month 18 · gold \(free\)/);
});

test("the click after a key on the timeline is not lost", async ({ app, page }) => {
  const copy = app.button("Copy the schedule");
  const box = await copy.boundingBox();
  await app.timeline.press("ArrowRight");
  await expect(page.getByText("Arrows move")).toBeVisible();
  expect(await copy.boundingBox()).toEqual(box);
  expect(await app.copied("Copy the schedule")).toMatch(/^first month/);
});

test("choosing a run zooms to it", async ({ app, page }) => {
  await app.open(puzzle(1000));
  await expect(page.locator(".axis")).toContainText("1,000");
  await app.runs.first().getByRole("button").press("Enter");
  await expect(page.locator(".axis")).not.toContainText("1,000");
  await app.button("All months").click();
  await expect(page.locator(".axis")).toContainText("1,000");
});

test("the dates neither touch nor are cut, at any width", async ({ app, page }) => {
  const named = (table) => table.replaceAll("Fund", "Liquefied natural gas from");
  for (const [table, months] of [
    [named(sheet(23, 71)), 23],
    [named(sheet(22, 3)), 22],
    [sheet(7, 2), 7],
    [sheet(97, 2), 97],
    [puzzle(100_000), 100_000],
  ]) {
    await app.open(table);
    await expect(app.timeline).toHaveAttribute("aria-valuemax", String(months));
    for (const width of [320, 360, 683, 768, 1000, 1366]) {
      await page.setViewportSize({ width, height: 740 });
      const leastGap = (axis) => {
        const labels = [...axis.children].map((each) => each.getBoundingClientRect());
        const end = { left: axis.getBoundingClientRect().right + 5 };
        const gaps = labels.map(({ right }, at) => (labels[at + 1] ?? end).left - right);
        return labels.length > 0 ? Math.min(...gaps) : 0;
      };
      await expect
        .poll(() => page.locator(".axis").evaluate(leastGap), `${months} months at ${width}`)
        .toBeGreaterThan(4);
    }
  }
});

test("the foot does not cover the cell that was just chosen", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open(sheet(40, 71));
  await app.button("Show all 71 products").click();
  await app.timeline.evaluate((plot) => scrollBy(0, plot.getBoundingClientRect().top));
  const topOfFoot = async () => (await page.locator(".foot").boundingBox()).y;
  await page.mouse.click(300, (await topOfFoot()) - 5);
  await expect(page.getByText("The best plan through it")).toBeVisible();
  const room = async ({ y, height }) => (await topOfFoot()) - y - height;
  await expect.poll(() => page.locator(".chosen").boundingBox().then(room)).toBeGreaterThan(0);
});

test("the chosen cell and its cost are in view on a short screen, and once the lanes are folded", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 740, height: 360 });
  const expectInView = async () => {
    await expect(page.locator(".choice")).toContainText("Price");
    for (const part of [".chosen", ".choice"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.9 });
  };
  await app.timeline.evaluate((plot) => scrollBy(0, plot.getBoundingClientRect().top - 300));
  await page.mouse.click(400, 310);
  await expectInView();

  await app.open(sheet(40, 71));
  await app.button("Show all 71 products").click();
  await app.timeline.click({ position: { x: 200, y: 1500 } });
  await expectInView();
  await app.button("Show only the products in use").click();
  await expectInView();
});

test("the years are not drawn across a chosen cell's cost", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open(sheet(400, 71));
  await expect(app.timeline).toHaveAttribute("aria-valuemax", "400");
  await app.timeline.press("Enter");
  await expect(page.locator(".choice")).toContainText("Price");
  const onTop = await page.locator(".axis").evaluate((axis) => {
    scrollBy(0, axis.getBoundingClientRect().top - innerHeight + 40);
    const { x, y, width } = axis.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + 10).closest(".axis, .foot").className;
  });
  expect(onTop).toContain("foot");
});

for (const width of [1366, 700]) {
  test(`a PDF is whole, and leaves the page as it was: ${width} px`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 768 });
    await app.open(sheet(780, 71));
    await expect(app.timeline).toHaveAttribute("aria-valuemax", "780");
    const printed = async (options) => {
      const { text } = await extractText(new Uint8Array(await page.pdf(options)));
      return text.join("\n");
    };
    const total = `Total ${await app.answer.textContent()}`;
    expect(await printed()).toContain("63 more");
    await app.unfold("63 more");
    await app.button("Show all 71 products").click();
    for (const options of [{ format: "Letter" }, { format: "A4" }, { landscape: true }]) {
      const text = await printed(options);
      expect(text).toContain(total);
      expect(text.match(/^\w{3}\s\d{4}\S* .*Fund \d+ .*\d/gm)).toHaveLength(await app.runs.count());
      expect(text).toMatch(/Fund 71 \d/);
      await expect(page.getByRole("checkbox")).toHaveCount(71);
    }
  });
}

test("a chosen cell tells what it would cost, until Escape", async ({ app, page }) => {
  await page.setViewportSize({ width: 1100, height: 768 });
  const box = await app.timeline.boundingBox();
  const { width, height } = box;
  await app.timeline.click({ position: { x: (width * 17.5) / 36, y: height * 0.1 } });
  await page.mouse.move(0, 0);
  const cost = page.getByText(
    "oil in month 18. Price 2, proceeds $7,560. The best plan through it returns $251,580, which is $4,410 less.",
  );
  await expect(cost).toBeVisible();
  await expect(page.getByRole("list", { name: "Compared plan" })).toContainText("chosen cell");
  expect(await app.timeline.boundingBox()).toEqual(box);
  await app.button("Clear the choice").press("Enter");
  await expect(app.timeline).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(cost).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(cost).toBeHidden();

  await app.open("a,b,c\n5,5,\n5,5,1\n5,5,5");
  await expect(app.timeline).toHaveAttribute("aria-valuemax", "2");
  for (const [keys, words] of [
    [["Home", "Enter"], "The best plan buys it"],
    [["ArrowDown", "Enter"], "ties with the best"],
    [["ArrowDown", "Enter"], "Not on sale, so"],
    [["End", "Enter"], "No legal plan goes through it"],
  ]) {
    for (const key of keys) await app.timeline.press(key);
    await expect(page.getByText(words)).toBeVisible();
  }
});

test("zooming has keys and centres on the choice, and a zoomed view can be dragged", async ({
  app,
  page,
}) => {
  const axis = page.locator(".axis");
  await app.open(puzzle(1000));
  await expect(axis).toContainText("1,000");
  for (const key of ["End", "PageDown", "Enter", "Home", "+", "+", "+"])
    await app.timeline.press(key);
  await expect(axis).toHaveText("840860880900920940960");
  const { x, y, width } = await app.timeline.boundingBox();
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + 10 + width * 0.8, y + 10, { steps: 3 });
  await page.mouse.up();
  await expect(axis).toHaveText("740760780800820840860");
  await expect(page.getByText("in month 900.")).toBeVisible();
  for (const key of ["Home", "+", "Enter"]) await app.timeline.press(key);
  await expect(page.getByText("in month 1.")).toBeVisible();
  await expect(page.getByText(/^Month 1 ·/)).toBeVisible();
  await app.timeline.press("r");
  await expect(axis).not.toContainText("780");
  const zoomed = await axis.textContent();
  await app.editor.press("ControlOrMeta+End");
  await page.keyboard.type("Mine");
  await expect(page.getByText("Skipped this line")).toBeVisible();
  await expect(axis).toHaveText(zoomed);
  await app.timeline.press("0");
  await expect(axis).toContainText("1,000");
});

test("month by month has the numbers to debug against, and exports them", async ({ app, page }) => {
  await app.unfold("Month by month");
  await page.getByLabel("best[t]").check();
  const rows = page.getByRole("table", { name: "Month by month" }).locator("tbody tr");
  await expect(rows.nth(13)).toContainText(/impossible$/);
  await expect(rows.nth(16)).toContainText(/\$127,260$/);
  await expect(rows.nth(17)).toContainText(/^18\$7,560/);
  await expect(rows.last()).toContainText(/^50\$0.*\$255,990$/);
  expect(await app.copied("Copy the months")).toMatch(
    /^month,.*,oil,.*,best\[t\]\r\n.*,255990,.*,237150\r\n.*\n50,,,,,,0,0,0,0,0,255990\r\n$/s,
  );
});

test("real prices get a period, a yearly rate, and only the plan's tool", async ({
  app,
  page,
  context,
}) => {
  await app.open("Date,a\n2020-01,\n2020-02,100\n2020-03,101\n2020-04,50");
  await app.button("Start in 2020-02").click();
  await app.unfold("Settings");
  await page.getByLabel("To", { exact: true }).fill("2020-02");
  await expect(app.answer).toHaveText("2,545.20");
  await expect(page.getByText("12.7%")).toBeVisible();
  await expect(page.getByText("nothing to choose")).toBeVisible();
  await expect(page.locator(".tools summary")).toHaveText(["Check my plan"]);

  const link = await app.copied("Copy link");
  await page.reload();
  await expect(app.answer).toHaveText("2,545.20");
  const elsewhere = await context.browser().newPage();
  await elsewhere.goto(link);
  await expect(elsewhere.getByText("With the period from 2020-02 to 2020-02")).toBeVisible();
  await elsewhere.close();
});

test("of many products, those in use come first; of too many cells, only the runs", async ({
  app,
  page,
}) => {
  const lanes = page.getByRole("list", { name: "Lanes" }).getByRole("listitem");
  await app.open(sheet(100, 71));
  await expect(lanes.first()).toHaveText(/Fund/);
  const used = await lanes.allTextContents();
  expect(used.length).toBeLessThan(9);
  await app.button("Show all 71 products").click();
  await expect(lanes).toHaveCount(71);
  expect((await lanes.allTextContents()).slice(0, used.length)).toEqual(used);
  await app.runs.first().click();
  await expect(page.locator(".cursor span")).toBeInViewport();
  await lanes.nth(50).scrollIntoViewIfNeeded();
  await expect(page.locator(".axis")).toBeInViewport();
  await app.open(puzzle(100_001));
  await expect(page.getByText("runs only")).toBeVisible();
  expect(await app.editor.locator(".cm-line").count()).toBeLessThan(500);
});

test("month by month draws the rows in view, down to the total", async ({ app, page }) => {
  await app.open(puzzle(400_000));
  await expect(app.timeline).toHaveAttribute("aria-valuemax", "400000");
  await app.unfold("Month by month");
  const rows = page
    .getByRole("table", { name: "Month by month" })
    .locator("tbody tr[aria-rowindex]");
  await page.getByRole("region", { name: "Month by month, rows" }).press("End");
  await expect(rows.last()).toContainText("400,000");
  await expect(rows.last()).toContainText(await app.answer.textContent());
  await expect(rows.last()).toBeInViewport();
  expect(await rows.count()).toBeLessThan(40);
});

test("names stay text on the page and in exports", async ({ app, page }) => {
  await app.open('Date,"=1+1, <b>""x""</b>",b\n2020-01,1,9\n2020-02,2,9');
  await expect(app.runs).toContainText(['=1+1, <b>"x"</b>']);
  const csv =
    'first month,last month,from,to,product,units,proceeds\r\n1,1,2020-01,2020-01,"\'=1+1, <b>""x""</b>",2520,5040\r\n';
  expect(await app.copied("Copy the schedule")).toBe(csv);
  expect(String(await app.downloaded("Download the schedule"))).toBe(`\ufeff${csv}`);
  await page.getByLabel("Format").selectOption("JSON");
  expect(JSON.parse(await app.downloaded("Download the schedule")).bestReturn).toBe(5040);
  expect(JSON.parse(await app.copied("Copy the schedule")).bestReturn).toBe(5040);
});

test("amounts and prices are shown as they round, on the page and in the CSV", async ({
  app,
  page,
}) => {
  await app.open(`＝a,b\n${"11,1.0049\n".repeat(15)}11,1.0049\n${"1.0049,11\n".repeat(2)}1,1`);
  await app.button("Use all").click();
  await expect(app.runs).toContainText(["40,123.40", "5,015.42"]);
  expect(await app.copied("Copy the schedule")).toMatch(
    /,40123\.40\r\n17,18,'＝a,[\d.]+,5015\.42\r\n$/,
  );
  await app.unfold("Month by month");
  await expect(page.getByRole("cell", { name: "1.0049" }).first()).toBeVisible();
});

test("month by month stays open through an edit, and starts at the top for a new table", async ({
  app,
  page,
}) => {
  const months = page.getByRole("region", { name: "Month by month, rows" });
  await app.unfold("Month by month");
  await app.editor.press("ControlOrMeta+Home");
  await page.keyboard.type("1");
  await expect(app.errors).toBeVisible();
  await page.keyboard.press("Backspace");
  await months.evaluate((box) => box.scrollTo(0, 500));
  await app.open(puzzle(300));
  await expect(app.timeline).toHaveAttribute("aria-valuemax", "300");
  expect(await months.evaluate((box) => box.scrollTop)).toBe(0);
});

test("figures are whole at every width and on paper, and buttons fit a finger", async ({
  app,
  page,
}) => {
  await app.open(
    sheet(300, 4)
      .replaceAll("Fund", "Liquefied natural gas, Japan")
      .replace(/Liq.*?\d/g, '"$&"')
      .replace(/^(19|20)\d\d-01,[\d.]+/gm, (cells) => `${cells.slice(0, 8)}0.0000123`),
  );
  await expect(app.timeline).toHaveAttribute("aria-valuemax", "300");
  await app.unfold("Month by month");
  await expect(page.getByRole("table")).toHaveCount(2);
  const boxes = (selector) =>
    page.locator(selector).evaluateAll((all) =>
      all.map((box) => ({
        text: box.textContent.slice(0, 40),
        hidden: box.scrollWidth - box.clientWidth,
        height: box.offsetHeight,
      })),
    );
  const cutOff = async () =>
    (await boxes("html, .product-card, .long-table, td, th, .lanes li")).filter(
      ({ hidden }) => hidden > 1,
    );
  /** Either the headings are one line above the figures, or each figure has its own. */
  const headingsAreClear = () =>
    page.getByRole("table", { name: "Month by month" }).evaluate((table) => {
      const cells = [...table.querySelector("tbody tr[aria-rowindex]").cells];
      const own = getComputedStyle(cells.at(-1), "::before").fontSize !== "0px";
      const wraps = cells.some((cell, at) => at > 0 && cell.offsetLeft <= cells[at - 1].offsetLeft);
      return table.rows[0].offsetHeight > 0 ? !own && !wraps : own;
    });
  for (const withWorkings of [false, true]) {
    await page.getByLabel("best[t]").setChecked(withWorkings);
    await expect(page.getByRole("columnheader", { name: "best[t]" })).toHaveCount(+withWorkings);
    await page.setViewportSize({ width: 718, height: 740 });
    await page.emulateMedia({ media: "print" });
    expect(await cutOff(), "on A4").toEqual([]);
    await page.emulateMedia({ media: "screen" });
    for (let width = 1400; width >= 320; width -= 60) {
      await page.setViewportSize({ width, height: 740 });
      expect(await cutOff(), `at ${width} px`).toEqual([]);
      expect(await headingsAreClear(), `at ${width} px`).toBe(true);
    }
  }
  expect((await boxes("button:not(.link):visible")).filter(({ height }) => height < 44)).toEqual(
    [],
  );
});

test("a print has every row up to a stated limit, and no controls", async ({ app, page }) => {
  const rowsOf = (name) => page.getByRole("table", { name }).locator("tbody tr");
  await app.open(puzzle(6000));
  await expect(app.timeline).toHaveAttribute("aria-valuemax", "6000");
  await app.unfold("Month by month");
  const runs = Number.parseInt(await page.getByText(/^\d+ runs$/).textContent(), 10);
  await app.button("Zoom in").click();
  for (const title of ["How it is solved", "The whole program"]) await app.unfold(title);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("With $2,520 a month and lock-in of 15 months.")).toBeVisible();
  await expect(app.button("Copy the program")).toBeHidden();
  await expect(page.getByText("Zoomed to 3,000 of 6,000 months")).toBeVisible();
  await expect(app.editor).toBeHidden();
  await expect(rowsOf("Schedule")).toHaveCount(runs);
  await expect(rowsOf("Month by month")).toHaveCount(5000);
  await expect(page.getByText("these are the first of 6,000")).toBeVisible();
});

test("the rows are there as soon as beforeprint returns, when Firefox copies them", async ({
  app,
  page,
}) => {
  await app.open(puzzle(4800));
  await expect(app.timeline).toHaveAttribute("aria-valuemax", "4800");
  await app.unfold("Month by month");
  await expect(page.getByRole("table")).toHaveCount(2);
  const runs = Number.parseInt(await page.getByText(/^\d+ runs$/).textContent(), 10);
  const rowsAfter = (type) =>
    page.evaluate((type) => {
      dispatchEvent(new Event(type));
      return [...document.querySelectorAll("tbody:not([aria-hidden])")].map(
        ({ rows }) => rows.length,
      );
    }, type);
  for (let prints = 0; prints < 2; prints++) {
    expect(await rowsAfter("beforeprint")).toEqual([runs, 4800]);
    expect(Math.max(...(await rowsAfter("afterprint")))).toBeLessThan(30);
  }
});

test("each page of a long table has its headings, and nothing is contained", async ({
  app,
  page,
}) => {
  await app.open(puzzle(300));
  await expect(app.timeline).toHaveAttribute("aria-valuemax", "300");
  await app.unfold("Month by month");
  await expect(page.getByRole("table")).toHaveCount(2);
  const { text } = await extractText(new Uint8Array(await page.pdf()));
  expect(text.length).toBeGreaterThan(3);
  for (const paper of text.slice(1)) expect(paper).toContain("Running total");

  await page.emulateMedia({ media: "print" });
  const contained = await page.locator("body :visible").evaluateAll((all) =>
    all.filter((each) => {
      const { contain, containerType } = getComputedStyle(each);
      return contain !== "none" || containerType !== "normal";
    }),
  );
  expect(contained).toEqual([]);
});

for (const width of [1366, 360]) {
  test(`no axe violations or sideways scroll, light or dark: ${width} px`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height: 768 });
    // The legacy mode spares a second tab, and differs only for a page with frames.
    const violationsIn = async (colorScheme, runOnly) => {
      await page.emulateMedia({ colorScheme });
      const axe = new AxeBuilder({ page }).setLegacyMode();
      const { violations } = await axe.options({ resultTypes: ["violations"], runOnly }).analyze();
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    };
    const audit = async () => {
      await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
      expect(await violationsIn("light")).toEqual([]);
      expect(await violationsIn("dark", ["color-contrast", "link-in-text-block"])).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    };
    await app.pick("Open file", { "a.csv": `Title\n${sheet(16, 12)}`, "b.csv": sheet(20, 1) });
    await expect(page.getByText("16 months")).toBeVisible();
    for (const title of ["4 more", "was read", "Settings", "Month by month", "Check my plan"])
      await app.unfold(title);
    await app.button("Start from the best plan").click();
    await expect(page.getByText("This plan is legal")).toBeVisible();
    await page.getByLabel("best[t]").check();
    await app.unfold("How it is solved");
    await app.timeline.press("Enter");
    await expect(page.getByText("The best plan buys it")).toBeVisible();
    await audit();
    await app.unfold("Month by month");
    await app.button("puzzle example").click();
    await app.unfold("Explain my answer");
    await app.button("Never switches").click();
    await expect(page.getByText("The right answer is")).toBeVisible();
    await audit();
    await app.unfold("The whole program");
    await app.paste("INVEST, seed 1\ntest 11-months-2.in\n7\n exit 3\n");
    await expect(page.getByText("Exit status 3")).toBeVisible();
    await app.open("1 2 x 4 5\n1 2 3 4 5");
    await expect(app.errors).toBeVisible();
    await audit();
  });
}
