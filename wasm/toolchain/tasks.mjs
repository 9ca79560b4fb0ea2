// What `npm start`, `npm test` and the other scripts do. Each sets up all that it needs.
import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import {
  buildNativeTests,
  buildProduct,
  configureCMake,
  cppFilesIn,
  installPackages,
} from "./build.mjs";
import { checkMachine } from "./machine.mjs";
import { appendToPath, CORES, run, Stop, say } from "./shell.mjs";
import { findBrowser, findClangTools, findCompiler, needsEmsdk } from "./tools.mjs";

/** Runs a program whose output is the task's result. @param {string} program @param {string[]} args */
function show(program, ...args) {
  const { status } = spawnSync(program, args, { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

const [task = "build", ...options] = process.argv.slice(2);

/** @type {Record<string, () => void>} */
const tasks = {
  start: () => show("vite", "preview", "web", ...options),
  dev: () => show("vite", "web", ...options),

  test() {
    findBrowser();
    findCompiler();
    buildNativeTests();
    show("build/native/tests/cpp-tests", "--gtest_brief=1");
    show("vitest", "run");
    show("playwright", "test", "--config", "tests/page");
  },

  lint() {
    findCompiler();
    configureCMake("lint");
    const clang = findClangTools();
    const files = cppFilesIn("wasm", "tests", "docs");
    show("biome", "ci", "--error-on-warnings");
    run(["tsc"]);
    run([join(clang, "clang-format"), "--dry-run", "--Werror", ...files]);
    say("Running clang-tidy (a few minutes)");
    // The bindings need Emscripten's headers, and are left to the compiler's warnings.
    const native = files.filter((file) => file.endsWith(".cpp") && !file.includes("/bindings/"));
    const tidy = [join(clang, "clang-tidy"), "--quiet", "-p", "build/lint"];
    run(["xargs", "-n", "1", "-P", CORES, ...tidy], native.join("\n"));
  },

  bench() {
    findBrowser();
    show("node", "--expose-gc", "tests/bench/main.js");
  },
};

try {
  checkMachine(task, needsEmsdk());
  appendToPath(resolve("node_modules", ".bin"));
  installPackages();
  buildProduct();
  tasks[task]?.();
} catch (error) {
  if (!(error instanceof Stop)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
