// The built page, and how the tests and the benchmark open it.
export const PAGE = new URL("../../dist/index.html", import.meta.url).href;
export const launchOptions = { executablePath: process.env.CHROMIUM || undefined };
