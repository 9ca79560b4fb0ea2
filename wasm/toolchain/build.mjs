// The steps of the build. Each does nothing when its result is up to date.
import { createHash } from "node:crypto";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { findEmscripten } from "./emscripten.mjs";
import { run, say } from "./shell.mjs";
import { findBuildTool, findCMake, findNativeTools } from "./tools.mjs";

/** The files at or below a path. @param {string} path @returns {string[]} */
export function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

/**
 * Runs a step unless its output exists and was made from these very files.
 * @param {string} output @param {string[]} inputs @param {() => void} step
 */
function unlessFresh(output, inputs, step) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  const stamp = join("build", "stamps", output.replaceAll("/", "-"));
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(stamp, { force: true });
  step();
  mkdirSync(join("build", "stamps"), { recursive: true });
  writeFileSync(stamp, digest);
}

/**
 * Starts a CMake folder anew when its tools have changed, which CMake cannot follow.
 * @param {string} folder @param {string[]} wrapper @param {string[]} options
 */
function runCMake(folder, wrapper, options) {
  const cmake = findCMake();
  const [program = cmake, ...args] = [
    ...wrapper,
    cmake,
    "-B",
    folder,
    "-G",
    findBuildTool(),
    ...options,
  ];
  const record = join(folder, "configured");
  const command = [program, ...args].join(" ");
  if (!existsSync(record) || readFileSync(record, "utf8") !== command) {
    rmSync(folder, { recursive: true, force: true });
    run(program, ...args, "--log-level=WARNING");
    writeFileSync(record, command);
  }
  run(cmake, "--build", folder, "--parallel", String(availableParallelism()));
}

/** npm writes its own copy of the lock file last, so a broken-off install does not pass. */
export function installPackages() {
  /** @param {string} file @returns {Record<string, { version: string, optional?: boolean }>} */
  const listed = (file) =>
    existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {};
  const installed = listed("node_modules/.package-lock.json");
  const complete = Object.entries(listed("package-lock.json")).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (complete) return;
  say("Installing npm packages (about 20 seconds)");
  // The flags undo what a surrounding `npm pack --dry-run` or `npm install -g` hands down.
  run("npm", "ci", "--ignore-scripts", "--include=dev", "--no-dry-run", "--no-global");
}

const isCpp = (/** @type {string} */ file) => /\.(cpp|h)$/.test(file);

/** @param {string[]} folders */
export const cppFilesIn = (...folders) => folders.flatMap(filesIn).filter(isCpp);

export function buildProduct() {
  const engine = "build/wasm/engine.js";
  unlessFresh(engine, ["CMakeLists.txt", ...cppFilesIn("wasm")], () => {
    const emcmake = findEmscripten();
    say("Compiling the engine (about 3 minutes the first time, then seconds)");
    runCMake("build/wasm", [emcmake], []);
  });
  const shared = [engine, "wasm/js", "package.json", "package-lock.json", "tsconfig.json"];
  unlessFresh("build/package", shared, () => {
    say("Building the package (a few seconds)");
    rmSync("build/package", { recursive: true, force: true });
    run("tsc", "-p", "wasm/js");
    chmodSync("build/package/cli/main.js", 0o755);
  });
  unlessFresh("dist/index.html", [...shared, "web", "LICENSE"], () => {
    say("Building the page (a few seconds)");
    run("vite", "build", "web", "--logLevel", "warn");
  });
}

export function buildNativeTests() {
  unlessFresh(
    "build/native/tests/cpp-tests",
    ["CMakeLists.txt", "tests/CMakeLists.txt", ...cppFilesIn("wasm", "tests")],
    () => {
      const options = findNativeTools();
      say("Compiling the C++ tests under sanitizers (about 2 minutes the first time)");
      runCMake("build/native", [], ["-DHYPERINVEST_TESTS=ON", ...options]);
    },
  );
}
