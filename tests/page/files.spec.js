import { expect } from "@playwright/test";
import { sheet } from "../tables.js";
import { test } from "./app.js";

const TIN = "Date,Open,Close\n2020-01,9,1\n2020-02,9,2\n2020-03,9,4\n";
const RYE = "Datum;Kurs\n31.03.2020;6,0\n29.02.2020;2,0\n31.01.2020;6,0";
const OATS = "Date,Close\n2020-01,1\n2020-02,1\n2020-03,5\n";

const productsOn = (page) => page.getByRole("region", { name: "Products" });

test("files that are opened together are joined, named, and taken out again", async ({
  app,
  page,
}) => {
  await app.pick("Open file", { "tin.csv": TIN, "<b>rye.csv": RYE });
  await expect(app.answer).toHaveText("15,120");
  await expect(productsOn(page)).toHaveText(
    `Products Held alone, Jan 2020–Feb 2020
     tin.csv Jan 2020–Mar 2020 ✕ tin 15,120 1 left out, and how it was read
     <b>rye.csv Jan 2020–Mar 2020 ✕ <b>rye 10,080 How it was read`,
    { useInnerText: true },
  );
  await expect(productsOn(page)).toBeInViewport({ ratio: 1 });
  await page.getByText("How it was read", { exact: true }).click();
  await expect(
    page.getByRole("button", { name: /^Line 2, column 1 The rows are sorted/ }),
  ).toBeVisible();

  await page.reload();
  await app.button("Remove tin.csv").click();
  await expect(app.answer).toHaveText("10,080");
  await expect(productsOn(page)).toBeFocused();
  await expect(page.getByText("With one product there is nothing to choose")).toBeVisible();
  await app.button("Undo").click();
  await expect(app.answer).toHaveText("15,120");
});

test("gold in three currencies is one product beside two other files, with an open note", async ({
  app,
  page,
}) => {
  const gold = `Date,USD (AM),USD (PM),GBP (AM),GBP (PM),EURO (AM),EURO (PM)
2020-01,6,7,3,3,5,5\n2020-02,6,7,3,3,5,5\n2020-03,9,70,8,8,50,50`;
  await app.pick("Open file", { "gold.csv": gold, "tin.csv": TIN, "oats.csv": OATS });
  await expect(app.answer).toHaveText("25,200");
  await expect(page.locator("label", { has: page.getByRole("checkbox") })).toHaveText([
    "gold",
    "tin",
    "oats",
  ]);
  await expect(page.getByText(/Left out, as probably the same thing.*"USD \(PM\)"/)).toBeVisible();
});

const MIXED = `Date,Acme (USD),Acme (GBP),Kiln (GBP)
2020-01,3,2,1
2020-02,3,2,1
2020-03,9,6,2`;

test("mixed currencies are asked about, and the answer can change without other losses", async ({
  app,
  page,
}) => {
  await app.open(MIXED);
  await expect(app.errors).toContainText("A plan needs one currency");
  await app.unfold("Settings");
  await page.getByLabel("Monthly amount").fill("100");
  await app.button("Use GBP").click();
  await expect(app.answer).toHaveText("£600");
  await expect(page.getByText("With £100 a month and 2 products chosen.")).toBeVisible();
  await page.reload();
  await expect(app.button("Use GBP")).toHaveAttribute("aria-pressed", "true");
  await app.button("Use USD").click();
  await expect(app.answer).toHaveText("$600");
  await app.button("Use all, as if in one currency").click();
  await expect(app.answer).toHaveText("600");
  await app.button("Use GBP").click();
  await expect(app.answer).toHaveText("£600");
  await app.open("Tin\n1.0\n2.0");
  await app.unfold("Recent");
  await expect(app.recent.first()).toHaveText(/£600$/);
});

test("an answer keeps what names no currency, and an added file gets the buttons too", async ({
  app,
  page,
}) => {
  const ticked = page.getByRole("checkbox", { checked: true });
  await app.pick("Open file", { "mixed.csv": MIXED, "tin.csv": TIN });
  await app.button("Use USD").click();
  await expect(app.answer).toHaveText("15,120");
  await expect(ticked).toHaveCount(2);

  await app.pick("Add file", { "oats.csv": OATS.replace("Close", "Close (€)") });
  await expect(page.getByText("“oats” is not ticked")).toBeVisible();
  await expect(ticked).toHaveCount(2);
  await app.button("Use EUR").click();
  await expect(app.answer).toHaveText("25,200");
  await page.getByRole("checkbox", { name: "tin", exact: true }).uncheck();
  await expect(app.answer).toHaveText("€25,200");
  await app.button("Use GBP").click();
  await expect(app.answer).toHaveText("£15,120");
});

test("real prices have a sign only if all in play have that currency", async ({ app, page }) => {
  await app.open("Monthly prices in euros\nDate,Tin\n2020-01,1\n2020-02,2");
  await expect(app.answer).toHaveText("5,040");
  await expect(page.getByRole("main")).not.toContainText("$", { useInnerText: true });
  await app.open("Date,Tin ($),Rye\n2020-01,1,1\n2020-02,3,2");
  await expect(app.answer).toHaveText("7,560");
  await page.getByRole("checkbox", { name: "Rye" }).uncheck();
  await expect(app.answer).toHaveText("$7,560");
});

const LEDGER = "Date,Paid,Price,Value\n2020-01,9,1,9\n2020-02,9,2,27\n2020-03,9,2,90";

test("a ledger is asked about, with the likely price first, and other files stay", async ({
  app,
  page,
}) => {
  await app.pick("Open file", { "ledger.csv": LEDGER, "tin.csv": TIN });
  await expect(page.getByRole("button", { name: /^Use / })).toHaveText([
    "Use Price",
    "Use Paid",
    "Use Value",
    "Use all",
  ]);
  await app.button("Use Price").click();
  await expect(app.answer).toHaveText("15,120");
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(2);
  await app.button("Undo").click();
  await app.button("Use all").click();
  await expect(app.answer).toHaveText("33,600");
  await page.reload();
  await expect(app.answer).toHaveText("33,600");
});

test("ticks answer the question too, even if they leave out the whole ledger", async ({
  app,
  page,
}) => {
  await app.pick("Open file", { "ledger.csv": LEDGER, "tin.csv": TIN });
  const price = page.getByRole("checkbox", { name: "Price" });
  await price.check();
  await expect(page.getByText("2 of 4 products")).toBeVisible();
  await price.uncheck();
  await expect(page.getByText("1 of 4 products")).toBeVisible();
  await app.pick("Add file", { "more.csv": LEDGER });
  await expect(page.getByText(/^more.csv: "Price" is a word for a price/)).toBeVisible();
  await expect(page.getByText("1 of 7 products")).toBeVisible();
});

test("a product with a gap is named beside the best single one", async ({ app, page }) => {
  await app.open("Date,gold,palladium\n2020-01,5,\n2020-02,5,1\n2020-03,6,9");
  await expect(page.getByText("Best single product: gold")).toBeVisible();
  await expect(
    page.getByText(/late start: “palladium”.*part of what the lock-in costs/),
  ).toBeVisible();
});

test("an added file keeps the period and the ticks", async ({ app, page }) => {
  await app.pick("Open file", { "tin.csv": TIN });
  await expect(app.answer).toHaveText("15,120");
  await app.unfold("Settings");
  await page.getByLabel("From").fill("2020-02");
  await app.pick("Add file", { "rye.csv": RYE });
  await expect(app.runs).toContainText(["rye"]);
  await page.getByRole("checkbox", { name: "tin", exact: true }).uncheck();
  await app.pick("Add file", { "oats.csv": OATS });
  await expect(app.answer).toHaveText("12,600");
  await expect(page.getByText("With 2 products chosen and purchases in Feb 2020.")).toBeVisible();
  await app.button("Remove oats.csv").click();
  await expect(app.answer).toHaveText("7,560");
});

test("a tick stays with its column when files come and go, also among files of one name", async ({
  app,
  page,
}) => {
  const tick = (name) => page.getByRole("checkbox", { name, exact: true });
  await app.pick("Open file", { "tin.csv": TIN });
  await app.unfold("left out");
  await tick("Open").check();
  await tick("Close").uncheck();
  await expect(app.answer).toHaveText("5,040");
  await app.pick("Add file", { "tin.csv": TIN.replaceAll(",9,", ",8,") });
  await expect(app.answer).toHaveText("15,120");
  await expect(tick("tin Open")).toBeChecked();
  await expect(tick("tin")).not.toBeChecked();
  await app.button("Remove tin.csv").first().click();
  await expect(tick("tin")).toBeChecked();
  await expect(page.getByText("product chosen")).toBeHidden();
});

test("on a phone the answer comes before the list, where a note on the period is open and a tick holds still", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.pick("Open file", { "tin.csv": `${TIN}2020-04,9,5`, "rye.csv": RYE, "oats.csv": OATS });
  await expect(page.getByRole("list", { name: "Notes" })).toHaveText(
    /Mar 2020, so it ends the period/,
  );
  await expect(app.answer).toBeInViewport({ ratio: 1 });

  const oats = page.getByRole("checkbox", { name: "oats" });
  await oats.evaluate((box) => box.scrollIntoView({ block: "center" }));
  const { y } = await oats.boundingBox();
  await oats.uncheck();
  await expect(app.answer).toHaveText("15,120");
  await expect.poll(async () => Math.abs((await oats.boundingBox()).y - y)).toBeLessThan(2);
});

test("a double click removes one file", async ({ app, page }) => {
  await app.pick("Open file", { "tin.csv": TIN, "rye.csv": RYE, "oats.csv": OATS });
  const names = page.getByRole("heading", { level: 3 });
  await app.button("Remove tin.csv").hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await expect(names).toHaveText(["rye.csv", "oats.csv"]);
    await app.button("Remove rye.csv").hover();
  }
  await app.button("Undo").click();
  await expect(names).toHaveText(["tin.csv", "rye.csv", "oats.csv"]);
});

test("rows with their header ask which file they are for", async ({ app, page }) => {
  await app.pick("Open file", { "oats.csv": OATS, "rye.csv": OATS });
  await expect(app.answer).toHaveText("25,200");
  await app.paste("Date,Close\n2020-04,1\n2020-05,1");
  await expect(page.getByText("click its name and paste again")).toBeVisible();
  await app.button("oats.csv").click();
  await app.paste("Date,Close\n2020-04,1\n2020-05,1");
  await expect(page.getByText("Added 2 rows, from line 5 of oats.csv on.")).toBeVisible();
});

test("an unticked file does not stand in the way of another", async ({ app, page }) => {
  const lead = `${OATS}2020-04,5\n2020-05,1\n2020-06,9`;
  await app.pick("Open file", { "tin.csv": TIN, "lead.csv": lead });
  await page.getByRole("checkbox", { name: "tin", exact: true }).uncheck();
  await app.pick("Add file", { "zinc.csv": "Date,Close\n2020-05,1\n2020-06,10" });
  await expect(app.answer).toHaveText("25,200");
});

test("a decimal mark stays as long as the file that needs it", async ({ app }) => {
  await app.pick("Open file", { "lead.csv": "Date;Close\n2020-01;1,000\n2020-02;7" });
  await app.button("Decimal comma: 1.234,5").click();
  await expect(app.answer).toHaveText("17,640");
  await app.pick("Add file", { "zinc.csv": "Date,Close\n2020-01,1.5\n2020-02,4.5" });
  await expect(app.button("Remove lead.csv")).toBeVisible();
  await expect(app.answer).toHaveText("17,640");
  await app.button("Remove lead.csv").click();
  await expect(app.answer).toHaveText("7,560");
});

test("nothing is joined to an example, and a picture is called one", async ({ app, page }) => {
  await app.button("spreadsheet example").click();
  await expect(productsOn(page)).toBeVisible();
  await expect(app.button("Add file")).toBeHidden();
  const picture = { name: "chart.png", mimeType: "image/png", buffer: Buffer.alloc(9) };
  await page.locator("input[type=file]").setInputFiles(picture);
  await expect(page.getByText("It is a picture")).toBeVisible();
});

test("a file that replaced a dated table can be joined to it instead", async ({ app, page }) => {
  await app.pick("Open file", { "tin.csv": TIN });
  await expect(app.answer).toHaveText("15,120");
  await app.pick("Open file", { "rye.csv": RYE });
  await app.button("Join them instead").click();
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["tin.csv", "rye.csv"]);
});

test("a message that stays does not cover the end of the page", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await app.open(sheet(40, 3));
  await expect(app.button("Add file")).toBeVisible();
  await app.open(sheet(50, 3));
  await expect(page.getByText(/^50 months/)).toBeVisible();
  await page.evaluate(() => scrollTo(0, 1e6));
  const tool = await page.getByText("Check my plan").boundingBox();
  expect((await page.locator(".notice").boundingBox()).y).toBeGreaterThan(tool.y + tool.height);
  await page.evaluate(() => scrollTo(0, 0));
  await expect(app.button("Join them instead")).toBeInViewport();
});

test("a file that cannot be joined is named, and the text stays", async ({ app, page }) => {
  await app.open(TIN);
  await expect(app.answer).toHaveText("15,120");
  await app.pick("Add file", { "bare.csv": "a,b\n5,6\n7,8" });
  await expect(page.getByText('"bare.csv" has no dates')).toBeVisible();
  await app.pick("Open file", { "rye.csv": RYE, "book.xlsx": "PK\x03\x04" });
  await expect(page.getByText("book.xlsx was not opened")).toBeVisible();
  await expect(app.answer).toHaveText("15,120");
});

test("a column that is left out is folded away with its reason, and can be chosen", async ({
  app,
  page,
}) => {
  await app.open("Date,Price,Volume\n2020-01,5,10\n2020-02,10,50");
  await expect(app.answer).toHaveText("5,040");
  await app.unfold("1 left out");
  await expect(productsOn(page).getByRole("listitem").last()).toContainText("not a price");
  await page.getByRole("checkbox", { name: "Volume" }).check();
  await expect(app.answer).toHaveText("12,600");
  await expect(page.getByRole("checkbox", { name: "Volume" })).toBeFocused();
  await app.unfold("1 left out");
  await expect(page.getByText("1 left out")).toBeHidden();
  await expect(page.getByRole("checkbox", { name: "Volume" })).toBeChecked();
});

test("All and None act on the matches, and those that were picked are in sight", async ({
  app,
  page,
}) => {
  await app.open(sheet(20, 70));
  const search = page.getByLabel("Find a product");
  await app.button("None").click();
  await search.fill("fund 6");
  await app.button("All").click();
  await search.fill("fund 61");
  await app.button("None").click();
  await search.fill("");
  await expect(page.getByText("10 of 70 products")).toBeVisible();
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(10);
  await expect(page.getByText("60 more, none of them ticked")).toBeVisible();
  await app.button("Undo").click();
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(11);
});
