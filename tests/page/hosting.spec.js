import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { PAGE } from "./browser.js";

const html = readFileSync(new URL(PAGE), "utf8");

async function visitHosted(page, policy) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response
      .writeHead(200, {
        "Content-Type": "text/html",
        "Content-Security-Policy": policy,
        Connection: "close",
      })
      .end(html);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  page.on("close", () => server.close());
  await page.goto(`http://127.0.0.1:${server.address().port}/some/path/`);
  return requests;
}

test("it works under a sub-path and the documented policy, with no other request", async ({
  page,
}) => {
  const docs = readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8");
  const requests = await visitHosted(page, docs.match(/^Content-Security-Policy: (.*)$/m)[1]);
  await expect(page.getByRole("status", { name: "Best return" })).toHaveText(/^\$\d/);
  expect(requests).toEqual(["/some/path/"]);
});

for (const policy of [
  "script-src 'unsafe-inline'; worker-src blob:",
  "worker-src 'none'",
  "require-trusted-types-for 'script'",
]) {
  test(`it says that the solver could not start under ${policy}`, async ({ page }) => {
    await visitHosted(page, policy);
    await expect(page.getByRole("alert")).toHaveText(/^The solver could not start[^:]+$/);
    await expect(page.getByText("Not solved")).toBeVisible();
    await expect(page.getByRole("textbox", { name: "Price table" })).toContainText("36");
  });
}

for (const policy of ["default-src 'self'", "script-src 'self'"]) {
  test(`it says that it could not start under ${policy}`, async ({ page }) => {
    await visitHosted(page, policy);
    await expect(page.getByText("could not start")).toBeVisible();
  });
}

test("that line is hidden until the script runs, which removes it at once", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => ({});
    const lookAtLine = () => {
      window.atFirst = getComputedStyle(document.querySelector("body > p")).visibility;
    };
    document.addEventListener("readystatechange", lookAtLine, { once: true });
  });
  await page.goto(PAGE);
  expect(await page.evaluate(() => window.atFirst)).toBe("hidden");
  expect(await page.getByText("could not start").count()).toBe(0);
});

test("the file is small, and carries its policy and its licences", () => {
  expect(gzipSync(html).length).toBeLessThanOrEqual(300_000);
  expect(html).toMatch(
    /content="default-src 'none'; script-src 'sha256-[^']+' 'wasm-unsafe-eval'; worker-src blob:/,
  );
  for (const name of ["preact", "@codemirror/view", "fflate", "@exodus/bytes"])
    expect(html).toContain(`\n## ${name} `);
});
