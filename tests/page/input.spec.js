import { expect } from "@playwright/test";
import { puzzle, sheet, THREE_RUNS } from "../tables.js";
import { test } from "./app.js";

const SMALL = "2\n1 2 3 4 5\n1 2 3 4 5\n9 9 9 9 9\n";

test("a paste replaces the example, a second puzzle the first, and both can be undone", async ({
  app,
  page,
}) => {
  const example = await app.answer.textContent();
  await expect(page.getByText("Example", { exact: true })).toBeVisible();
  await app.editor.click();
  await app.paste(THREE_RUNS);
  await expect(app.answer).toHaveText("$816,480");
  await expect(app.runs).toHaveText([
    "1–18gold45,360$408,240",
    "19–33silver37,800$340,200",
    "34–36gold7,560$68,040",
  ]);
  await expect(page.getByText("Example", { exact: true })).toBeHidden();
  expect(await app.copied("Copy the best return")).toBe("816480");

  await app.editor.click();
  await app.paste(SMALL.replaceAll("\n", "\r\n"));
  await expect(app.answer).toHaveText("$45,360");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(app.answer).toHaveText("$816,480");
  await app.button("Undo").click();
  await expect(app.answer).toHaveText(example);
});

test("a part is pasted at the cursor, outside the editor as the whole, in a field into it", async ({
  app,
  page,
}) => {
  await app.paste("5,6\n7,8\n");
  await expect(app.answer).toHaveText("3,528");
  await app.editor.press("ControlOrMeta+End");
  await app.paste("35,1");
  await expect(app.answer).toHaveText("30,240");
  await app.unfold("Settings");
  await page.getByLabel("Monthly amount").selectText();
  await app.paste("252");
  await expect(app.answer).toHaveText("3,024");
});

test("a table with a header or a count replaces the last, even with errors", async ({
  app,
  page,
}) => {
  await app.open(THREE_RUNS);
  await expect(app.answer).toHaveText("$816,480");
  await app.editor.click();
  await app.paste("a\tb\n5\t6\n10\t6");
  await expect(app.answer).toHaveText("5,040");
  await app.paste("a\tb\n5\tx\n10\t6");
  await expect(app.errors.getByRole("listitem")).toHaveText([/Line 2, column 3/]);

  // As a phone keyboard's clipboard does it.
  await app.editor.click();
  await page.keyboard.insertText(THREE_RUNS);
  await expect(app.answer).toHaveText("$816,480");
});

test("lines that are pasted into a field stay there, and stay apart", async ({ app, page }) => {
  await app.open(THREE_RUNS);
  await app.unfold("Explain my answer");
  const field = page.getByLabel("My program printed");
  for (const [pasted, shown] of [
    [SMALL, "2; 1 2 3 4 5; 1 2 3 4 5; 9 9 9 9 9"],
    ["816\n480\n", "816; 480"],
  ]) {
    await field.selectText();
    await app.paste(pasted);
    await expect(field).toHaveValue(shown);
    await expect(page.getByRole("list", { name: "Errors in the number" })).toBeVisible();
  }
  await expect(app.answer).toHaveText("$816,480");
});

test("a whole table that is pasted into a setting or the search is the table", async ({
  app,
  page,
}) => {
  await app.unfold("Settings");
  const lockIn = page.getByLabel("Lock-in (months)");
  await lockIn.fill("3");
  await app.paste(sheet(20, 9));
  await page.getByLabel("Find a product").focus();
  await app.paste(SMALL.replaceAll("\n", " "));
  await expect(app.answer).toHaveText("$45,360");
  await expect(lockIn).toHaveValue("3");
  await lockIn.selectText();
  await app.paste("Months\n6\n");
  await expect(lockIn).toHaveValue("Months; 6");
});

test("adding rows is offered only where it works", async ({ app, page }) => {
  for (const [table, rows] of [
    ["Date,a\n2020-01,5\n2020-02,6", "Date;a\n2020-03;7,5\n2020-04;15"],
    ["Date,a\n2020-01,5\n2020-02,6", "2020-02,7\n2020-03,14"],
    [SMALL, "1 1 1 1 1\n2 2 2 2 2"],
  ]) {
    await app.open(table);
    await expect(app.answer).toHaveText(/3,024|45,360/);
    await app.paste(rows);
    await expect(page.getByText("These 2 rows replaced your table")).toBeVisible();
    await expect(app.answer).toHaveText(/^\$?5,040$/);
    await expect(app.button("Add them to it instead")).toBeHidden();
  }
});

test("a double click counts once, but for Undo", async ({ app, page }) => {
  const doubleClick = async (button, outcome) => {
    await button.hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await expect(app.answer).toHaveText(outcome);
    }
  };
  await app.open(THREE_RUNS);
  await expect(app.answer).toHaveText("$816,480");
  await app.open("Date,a\n2020-01,5\n2020-02,5");
  await expect(app.answer).toHaveText("2,520");
  await app.paste("Date,a\n2020-03,5\n2020-04,10");
  await doubleClick(app.button("Add them to it instead"), "15,120");
  await expect(page.getByText("Added 2 rows")).toBeVisible();
  await app.button("Undo").dblclick();
  await expect(app.answer).toHaveText("$816,480");
  await app.unfold("Recent");
  await doubleClick(app.recent.filter({ hasText: "5,040" }), "5,040");
  await app.button("Undo").click();
  await expect(app.answer).toHaveText("$816,480");
});

test("a jump to an error in a wide row shows the whole cell", async ({ app }) => {
  await app.open(
    sheet(20, 40, (price, month, column) =>
      month === 9 && column === 30 ? "no price today" : price.toFixed(2),
    ),
  );
  await app.errors.getByRole("button").click();
  await expect(app.editor.locator(".error")).toBeInViewport({ ratio: 1 });
});

test("bare rows are added to one's own table, and can replace it instead", async ({
  app,
  page,
}) => {
  await app.editor.click();
  await app.paste("5,6\n7,8");
  await expect(app.answer).toHaveText("3,528");
  await app.editor.press("ControlOrMeta+End");
  await app.paste("10,9\n35,9\n");
  await expect(page.getByText("Added 2 rows")).toBeVisible();
  await expect(app.answer).toHaveText("39,060");
  await app.button("Replace the table instead").click();
  await expect(app.answer).toHaveText("8,820");
  await expect(page.getByText("Added 2 rows")).toBeHidden();

  // One row, too, gets a line of its own.
  await app.editor.press("ControlOrMeta+End");
  await page.keyboard.press("ArrowLeft");
  await app.paste("70,9\n");
  await expect(app.answer).toHaveText("22,680");
});

test("further rows go to the end, on lines of their own; rows of another shape replace", async ({
  app,
  page,
}) => {
  const lines = app.editor.locator(".cm-line");
  const table = ["Date a b", "2021-03 10 9", "2021-04 12 8"];
  await app.editor.click();
  await app.paste(table.join("\n"));
  await expect(lines).toHaveText(table);
  for (const [key, row] of [
    ["Shift", "2021-05 13 7"],
    ["ControlOrMeta+Home", "2021-06 14 6"],
    ["Shift+ArrowLeft", "2021-07 15 5"],
    ["End", "2021-08,9"],
  ]) {
    await page.keyboard.press(key);
    await app.paste(row);
    table.push(row);
    await expect(lines).toHaveText(table);
  }
  await app.paste("5;6\n7;8\n");
  await expect(app.answer).toHaveText("3,528");
  await app.button("Undo").click();
  await expect(lines).toHaveText(table);

  await app.editor.click();
  await app.paste(puzzle(300));
  await expect(lines.first()).toHaveText("300");
  await expect(lines.first()).toBeInViewport();
});

test("later rows are added without a click; others say that they replaced the table", async ({
  app,
  page,
}) => {
  const lines = app.editor.locator(".cm-line");
  await app.paste("Date,a\n2020-01,5\n2020-02,6");
  await expect(lines).toHaveCount(3);
  await app.paste("2020-03,7\n2020-04,8");
  await expect(page.getByText("Added 2 rows, from line 4 on.")).toBeVisible();
  await app.paste("2019-11,3\n2019-12,4");
  await expect(page.getByText("These 2 rows replaced your table.")).toBeVisible();
  await app.button("Add them to it instead").click();
  await expect(page.getByText("5 months, Nov 2019 to Mar 2020")).toBeVisible();
});

test("next rows under the same header say that they replaced the table, and can be added", async ({
  app,
  page,
}) => {
  const lines = app.editor.locator(".cm-line");
  await app.open("Date,a\n2020-02,6\n2020-01,5");
  await expect(lines).toHaveCount(3);
  await app.paste("Prices\r\nDate,a\r\n2020-04,8\r\n2020-03,7\r\n");
  await expect(page.getByText("These 2 rows replaced your table.")).toBeVisible();
  await app.button("Add them to it instead").click();
  await expect(lines).toHaveText(["Date,a", "2020-04,8", "2020-03,7", "2020-02,6", "2020-01,5"]);

  await app.paste("Date,b\n2020-05,1\n2020-06,2");
  await expect(app.answer).toHaveText("5,040");
  await expect(page.getByText("replaced your table")).toBeHidden();
});

test("a lone number, cell or row replaces nothing", async ({ app, page }) => {
  const example = await app.answer.textContent();
  for (const part of ["42", "gold", "1.5 2.5 3.5 4.5 5.5 6.5\n"]) {
    await app.paste(part);
    await expect(page.getByText("That is not a whole table")).toBeVisible();
  }
  await expect(app.answer).toHaveText(example);
  await app.editor.press("ControlOrMeta+End");
  await app.paste("1.5 2.5 3.5 4.5 5.5\n");
  await expect(app.errors).toContainText("the table has 38 rows");
});

test("Backspace joins two lines within the security policy", async ({ app, page }) => {
  await app.paste("5,6\n7,8\n9");
  await expect(app.editor).toHaveText("5,67,89");
  await app.editor.press("ControlOrMeta+End");
  await page.keyboard.press("Home");
  await page.keyboard.press("Backspace");
  await expect(app.answer).toHaveText("37,380");
});

test("settings read numbers as typed, and say only what is true", async ({ app, page }) => {
  await app.open(`Title\n${sheet(12, 20)}`);
  await app.unfold("Settings");
  await page.getByLabel("Decimal mark").selectOption("point");

  const amount = page.getByLabel("Monthly amount");
  await amount.fill("250,50");
  await amount.hover();
  await page.mouse.wheel(0, 100);
  await expect(page.getByText("With 250.50 a month")).toBeVisible();
  await expect(page.getByText("each month 250.50 buys")).toBeAttached();
  await expect(page.getByText("puzzle's rules")).toBeHidden();
  await amount.fill("");
  await expect(page.getByText("With no valid amount")).toBeVisible();
  await amount.fill("1,000");
  await app.unfold("Check my plan");
  await app.button("Start from the best plan").click();
  await expect(page.getByText("With 1,000 a month")).toHaveCount(2);

  await page.getByLabel("Find a product").fill("fund 17");
  await app.open(sheet(12, 10));
  await expect(page.getByRole("checkbox")).toHaveCount(8);
});

test("files are opened or dropped, and Clear can be undone", async ({ app, page }) => {
  await app.open(Buffer.from(`\ufeff${SMALL}`, "utf16le"));
  await expect(app.answer).toHaveText("$45,360");
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "prices.txt"));
    return data;
  }, THREE_RUNS);
  await app.editor.dispatchEvent("drop", { dataTransfer });
  await expect(app.answer).toHaveText("$816,480");
  await app.button("Clear").click();
  await expect(app.answer).toHaveText("");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(app.answer).toHaveText("$816,480");
});

test("a workbook or too much text is refused, and the text stays", async ({ app, page }) => {
  const example = await app.answer.textContent();
  await app.open("PK\x03\x04\x00");
  await expect(page.getByText("save them as CSV")).toBeVisible();
  for (const content of ["", '<svg><path d="M\n1 2\n3 4\n"/></svg>']) {
    await app.button("Dismiss").click();
    await app.open(content);
    await expect(page.getByText("prices.csv was not opened")).toBeVisible();
  }
  // Made in the page, since sending it there would take seconds.
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(33 * 2 ** 20)], "prices.csv"));
    return data;
  });
  await app.editor.dispatchEvent("drop", { dataTransfer });
  await expect(page.getByText("prices.csv is larger than the limit")).toBeVisible();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1".repeat(33 * 2 ** 20));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(page.getByText("The pasted text is larger than the limit")).toBeVisible();
  await expect(app.answer).toHaveText(example);
});

test("an error is marked and listed, and leads the cursor to its place", async ({ app, page }) => {
  await app.open(SMALL.replace("1 2 3 4 5\n9", "1 2 x 4 5\n9"));
  await expect(app.answer).toHaveText("");
  await expect(app.editor.locator(".error")).toHaveText("x");
  await page
    .getByRole("alert")
    .getByRole("button", { name: /Line 3, column 5/ })
    .click();
  await page.keyboard.press("Delete");
  await page.keyboard.type("3");
  await expect(app.answer).toHaveText("$45,360");
  await expect(app.editor.locator(".error")).toHaveCount(0);
});

test("an ambiguous decimal mark is offered both ways, and belongs to its table", async ({
  app,
}) => {
  await app.open("a;b\n1.000;5\n7;1");
  await expect(app.button("Decimal point: 1,234.5")).toBeVisible();
  await app.button("Decimal comma: 1.234,5").click();
  await expect(app.answer).toHaveText("504");
  await app.open("a;b\n1.000;5\n8;1");
  await expect(app.errors).toContainText("decimal mark");
  await app.button("Undo").click();
  await expect(app.answer).toHaveText("504");
});

test("a spreadsheet shows its reading, names and dates", async ({ app, page }) => {
  await app.button("spreadsheet example").click();
  await expect(page.getByText("60 months, Jan 2020 to Dec 2024 · 5 products")).toBeVisible();
  await expect(page.getByRole("list", { name: "Notes" })).toContainText("not on sale");
  await expect(page.getByText("best in hindsight")).toHaveCount(1);
  await expect(app.runs.first()).toContainText(/Jan\s2020–Mar\s2021Cocoa/);
});

test("settings change the answer, say so, and reset", async ({ app, page }) => {
  await app.open(sheet(100, 71));
  await expect(page.getByText("· 71 products")).toBeVisible();
  const original = await app.answer.textContent();
  await app.unfold("Settings");
  await page.getByLabel("Monthly amount").fill("100");
  await page.getByLabel("Lock-in (months)").fill("3");
  await app.button("None").click();
  await page.getByLabel("Find a product").fill("fund 70");
  await page.getByRole("checkbox").check();
  await expect(app.runs).toHaveText([/Fund 70/]);
  await expect(
    page.getByText("With 100 a month, lock-in of 3 months, and 1 product chosen"),
  ).toBeVisible();
  await app.button("Reset").click();
  await expect(app.answer).toHaveText(original);
  await app.button("Undo").click();
  await expect(app.runs).toHaveText([/Fund 70/]);

  await page.getByLabel("Monthly amount").fill("1 250");
  await expect(page.getByText("With 1,250 a month")).toBeVisible();
  await page.getByLabel("Monthly amount").fill("1 2 3 4 5");
  await expect(app.errors).toContainText("The amount must be a number");
});

test("with 100,000 months, typing goes on while the old answer is marked as old", async ({
  app,
  page,
}) => {
  await app.open(puzzle(100_000));
  await expect(page.getByText("100000 months ·")).toBeVisible();
  await expect(app.timeline).toHaveAttribute("aria-valuemax", "100000");
  expect(await app.runs.count()).toBeLessThan(40);

  // Holds back what the page sends to its worker.
  await page.evaluate(() => {
    const send = Worker.prototype.postMessage;
    const gate = new Promise((resolve) => {
      window.release = resolve;
    });
    Worker.prototype.postMessage = function (message) {
      gate.then(() => send.call(this, message));
    };
  });
  await app.editor.press("ControlOrMeta+Home");
  await page.keyboard.type("Title\n");
  await expect(app.editor).toContainText("Title");
  await expect(page.getByText("Working…")).toBeVisible();
  await expect(app.answer).toHaveAttribute("aria-busy", "true");
  await page.evaluate(() => window.release());
  await expect(page.getByRole("list", { name: "Notes" })).toContainText("Skipped");
  await expect(app.answer).toHaveAttribute("aria-busy", "false");
});

for (const [fault, sabotage, silence] of [
  ["the engine fails", () => delete TextEncoder.prototype.encode, 0],
  ["the worker dies in silence", () => close(), 11_000],
]) {
  test(`when ${fault}, the page says so and recovers on the next edit`, async ({ app, page }) => {
    await expect(app.timeline).toBeVisible();
    const example = await app.answer.textContent();
    await page.clock.install();
    await page.workers()[0].evaluate(sabotage);
    await app.editor.press("ControlOrMeta+End");
    await page.keyboard.type(" ");
    await page.clock.fastForward(silence);
    await expect(page.getByText("The solver stopped")).toBeVisible();
    await expect(app.answer).toHaveText("");
    await page.keyboard.type(" ");
    await expect(app.answer).toHaveText(example);
  });
}
