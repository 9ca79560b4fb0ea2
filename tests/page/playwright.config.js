import { defineConfig } from "@playwright/test";
import { launchOptions } from "./browser.js";

export default defineConfig({
  outputDir: "../../build/page-tests",
  reporter: "dot",
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: { launchOptions, viewport: { width: 1366, height: 768 } },
});
