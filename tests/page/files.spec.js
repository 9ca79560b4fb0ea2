import { expect } from "@playwright/test";
import { sheet } from "../tables.js";
import { test } from "./app.js";

const TIN = "Date,Open,Close\n2020-01,9,1\n2020-02,9,2\n2020-03,9,4\n";
const RYE = "Datum;Kurs\n01.03.2020;6,0\n01.02.2020;2,0\n01.01.2020;6,0";
const OATS = "Date,Close\n2020-01,1\n2020-02,1\n2020-03,5\n";

const productsOn = (page) => page.getByRole("region", { name: "Products" });

test("files that are opened together are joined, named, and taken out again", async ({
  app,
  page,
}) => {
  await app.pick("Open file", { "tin.csv": TIN, "<b>rye.csv": RYE });
  await expect(app.answer).toHaveText("$15,120");
  await expect(productsOn(page).getByRole("listitem")).toHaveText([
    "tinJan 2020–Mar 2020$15,120",
    "<b>ryeJan 2020–Mar 2020$10,080",
  ]);
  await expect(productsOn(page)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("list", { name: "Notes" })).toContainText("<b>rye.csv Line 2");

  await page.reload();
  await app.button("Remove tin.csv").click();
  await expect(app.answer).toHaveText("$10,080");
  await expect(app.editor).toBeFocused();
  await expect(page.getByText("With one product there is nothing to choose")).toBeVisible();
  await app.button("Undo").click();
  await expect(app.answer).toHaveText("$15,120");
});

test("an added file keeps the period and the ticks", async ({ app, page }) => {
  await app.pick("Open file", { "tin.csv": TIN });
  await expect(app.answer).toHaveText("$15,120");
  await app.unfold("Settings");
  await page.getByLabel("From").fill("2020-02");
  await app.pick("Add file", { "rye.csv": RYE });
  await expect(app.runs).toContainText(["rye"]);
  await page.getByRole("checkbox", { name: "tin", exact: true }).uncheck();
  await app.pick("Add file", { "oats.csv": OATS });
  await expect(app.answer).toHaveText("$12,600");
  await expect(page.getByText("With 2 products chosen and the period from 2020-02")).toBeVisible();
  await app.button("Remove oats.csv").click();
  await expect(app.answer).toHaveText("$7,560");
});

test("a file that replaced a dated table can be joined to it instead", async ({ app, page }) => {
  await app.pick("Open file", { "tin.csv": TIN });
  await expect(app.answer).toHaveText("$15,120");
  await app.pick("Open file", { "rye.csv": RYE });
  await app.button("Join them instead").click();
  await expect(page.getByRole("list", { name: "Files" })).toHaveText("tin.csv×rye.csv×");
});

test("a file that cannot be joined is named, and the text stays", async ({ app, page }) => {
  await app.open(TIN);
  await expect(app.answer).toHaveText("$15,120");
  await app.pick("Add file", { "bare.csv": "a,b\n5,6\n7,8" });
  await expect(page.getByText('"bare.csv" has no dates')).toBeVisible();
  await app.pick("Open file", { "rye.csv": RYE, "book.xlsx": "PK\x03\x04" });
  await expect(page.getByText("book.xlsx was not opened")).toBeVisible();
  await expect(app.answer).toHaveText("$15,120");
});

test("a column that is left out is folded away with its reason, and can be chosen", async ({
  app,
  page,
}) => {
  await app.open("Date,Price,Volume\n2020-01,5,10\n2020-02,10,50");
  await expect(app.answer).toHaveText("$5,040");
  await app.unfold("1 left out");
  await expect(productsOn(page).getByRole("listitem").last()).toContainText("not a price");
  await page.getByRole("checkbox", { name: "Volume" }).check();
  await expect(app.answer).toHaveText("$12,600");
});

test("All and None act on the matches, and those in play come first", async ({ app, page }) => {
  await app.open(sheet(20, 70));
  const search = page.getByLabel("Find a product");
  await app.button("None").click();
  await search.fill("fund 6");
  await app.button("All").click();
  await search.fill("fund 61");
  await app.button("None").click();
  await search.fill("");
  await expect(page.getByText("10 of 70 products")).toBeVisible();
  await app.editor.click();
  await expect(productsOn(page).getByRole("listitem").first()).toContainText("Fund 6");
  await expect(productsOn(page)).toBeInViewport({ ratio: 1 });
});
