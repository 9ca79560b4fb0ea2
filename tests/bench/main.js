// `npm run bench`. docs/performance.md has the method and the figures.
import { cpus } from "node:os";
import { benchEngine, benchGrowth, benchSheets } from "./engine.js";
import { benchPage } from "./page.js";

console.log(
  `${cpus().length} × ${cpus()[0].model}, Node ${process.version}. This takes about three minutes.\n`,
);
await benchEngine();
await benchSheets();
await benchGrowth();
await benchPage();
