// The steps of the build. Each does nothing when its result is up to date.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import { CORES, remove, run, say, which } from "./shell.mjs";
import { findTool } from "./tools.mjs";

/** The files at or below a path. @param {string} path @returns {string[]} */
function filesIn(path) {
  if (!fs.statSync(path).isDirectory()) return [path];
  return fs.readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

/** @param {string[]} folders */
export const cppFilesIn = (...folders) =>
  folders.flatMap(filesIn).filter((file) => /\.(cpp|h)$/.test(file));

const contentOf = (/** @type {string} */ file) =>
  fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";

/**
 * Runs a step unless its output exists and was made from these very files.
 * @param {string} output @param {string[]} inputs @param {string} what @param {() => void} step
 */
function unlessFresh(output, inputs, what, step) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(fs.readFileSync(file));
  const digest = hash.digest("hex");
  const stamp = join("build", `${output.replaceAll("/", "-")}.stamp`);
  if (fs.existsSync(output) && contentOf(stamp) === digest) return;
  remove(stamp);
  say(what);
  step();
  fs.writeFileSync(stamp, digest);
}

/** Sets up one of the presets in CMakePresets.json. @param {string} preset @param {string[]} wrapper */
export function configureCMake(preset, ...wrapper) {
  const cmake = findTool("cmake");
  findTool("ninja");
  const generator = which("ninja") ? "Ninja" : "Unix Makefiles";
  const configure = [...wrapper, cmake, "--preset", preset, "-G", generator];
  // CMake cannot follow a change of tools, so then its folder starts anew.
  const record = join("build", preset, "configured");
  if (contentOf(record) !== configure.join()) remove(join("build", preset));
  run(configure);
  fs.writeFileSync(record, configure.join());
}

/** @param {string} preset @param {string[]} wrapper */
function runCMake(preset, ...wrapper) {
  configureCMake(preset, ...wrapper);
  run([findTool("cmake"), "--build", "--preset", preset, "--parallel", CORES]);
}

/** npm writes its own copy of the lock file last, so a broken-off install does not pass. */
export function installPackages() {
  /** @param {string} file @returns {Record<string, { version: string, optional?: boolean }>} */
  const listed = (file) => JSON.parse(contentOf(file) || "{}").packages ?? {};
  const installed = listed("node_modules/.package-lock.json");
  const complete = Object.entries(listed("package-lock.json")).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (complete) return;
  say("Installing npm packages");
  // The flags undo what a surrounding `npm pack --dry-run` or `npm install -g` hands down.
  run(["npm", "ci", "--ignore-scripts", "--include=dev", "--no-dry-run", "--no-global"]);
}

const cppInputs = () => ["CMakeLists.txt", "CMakePresets.json", ...cppFilesIn("wasm")];

export function buildProduct() {
  const engine = "build/wasm/engine.js";
  unlessFresh(engine, cppInputs(), "Building the engine (a few minutes, the first time)", () =>
    runCMake("wasm", findTool("emscripten", "emcmake")),
  );
  const shared = [engine, "wasm/js", "package.json", "package-lock.json", "tsconfig.json"];
  unlessFresh("build/package", shared, "Building the package", () => {
    remove("build/package");
    run(["tsc", "-p", "wasm/js"]);
    fs.chmodSync("build/package/cli/main.js", 0o755);
  });
  unlessFresh(
    "dist/index.html",
    [...shared, "web", "docs/invest.cpp", "LICENSE"],
    "Building the page",
    () => run(["vite", "build", "web"]),
  );
}

export function buildNativeTests() {
  const inputs = [...cppInputs(), "tests/CMakeLists.txt", ...cppFilesIn("tests", "docs")];
  unlessFresh("build/native/tests/cpp-tests", inputs, "Building the C++ tests (minutes)", () =>
    runCMake("native"),
  );
  if (!contentOf("build/native/CMakeCache.txt").includes("HAS_SANITIZERS:INTERNAL=1"))
    say(
      "The C++ tests run without sanitizers. For those, install libasan and libubsan, and delete build/native.",
    );
}
