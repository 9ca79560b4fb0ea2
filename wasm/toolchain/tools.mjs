// The tools that the set-up can supply: the user's own, else conda-forge's, else emsdk's.
import { join } from "node:path";
import { findConda, fromConda, fromEmsdk, isInstalled } from "./installers.mjs";
import { checkMachine, findChromium, hasCompiler, lacksBrowserLibraries } from "./machine.mjs";
import { appendToPath, has, run, say, versionOf, which } from "./shell.mjs";

/** Each source returns the folder of the tool's programs. */
const TOOLS = {
  emscripten: {
    // 6.0.2 makes the memory a resizable buffer, which the browsers' TextDecoder refuses.
    isOnPath: () => has("emcc", "4.0.9") && versionOf("emcc") !== "6.0.2",
    conda() {
      const folder = fromConda("emscripten-4.0.9", "2 GB", "emscripten=4.0.9");
      // The binaryen 117 that comes with it cannot link optimised code, nor share an environment.
      process.env.EM_BINARYEN_ROOT = fromConda("binaryen-121", "100 MB", "binaryen=121");
      return join(folder, "bin");
    },
    emsdk() {
      const folder = fromEmsdk("emsdk-emscripten", "1.5 GB", "4.0.9");
      process.env.EM_CONFIG = join(folder, ".emscripten");
      return join(folder, "upstream/emscripten");
    },
  },
  cmake: {
    isOnPath: () => has("cmake", "3.21"),
    conda: () => join(fromConda("cmake", "200 MB", "cmake"), "bin"),
    emsdk() {
      const folder = fromEmsdk("emsdk-cmake", "200 MB", "cmake-4.2.0-rc3-64bit");
      const bin = process.platform === "darwin" ? "CMake.app/Contents/bin" : "bin";
      return join(folder, "cmake/4.2.0-rc3_64bit", bin);
    },
  },
  ninja: {
    isOnPath: () => has("ninja") || has("make"),
    conda: () => join(fromConda("ninja", "20 MB", "ninja"), "bin"),
    emsdk: () => join(fromEmsdk("emsdk-ninja", "1 MB", "ninja-1.13.2-64bit"), "ninja/1.13.2_64bit"),
  },
};

/** Whether a build would download from emsdk. */
export function needsEmsdk() {
  const lacking = Object.entries(TOOLS).filter(([name]) => !isInstalled(`emsdk-${name}`));
  return !findConda() && lacking.some(([, tool]) => !tool.isOnPath());
}

/**
 * Returns the path of one of a tool's programs, which an older one on PATH must not stand in for.
 * @param {keyof typeof TOOLS} name @param {string} program
 */
export function findTool(name, program = name) {
  const tool = TOOLS[name];
  if (tool.isOnPath()) return which(program) ?? program;
  let folder;
  try {
    if (findConda() && !isInstalled(`emsdk-${name}`)) folder = tool.conda();
  } catch (error) {
    say(`conda failed, so emsdk will supply ${name}.\n${error}`);
    checkMachine("build", true);
  }
  folder ??= tool.emsdk();
  appendToPath(folder);
  return join(folder, program);
}

export function findCompiler() {
  if (hasCompiler()) return;
  const folder = fromConda("native", "1 GB", "cxx-compiler", "gtest");
  appendToPath(join(folder, "bin"));
  Object.assign(process.env, { CXX: join(folder, "bin/c++"), CMAKE_PREFIX_PATH: folder });
}

/** The folder of one fixed release of the linters, since each release formats otherwise. */
export function findClangTools() {
  const packages = ["clang-tools=21", "clang-format=21", "clang-21"];
  return findConda() ? join(fromConda("clang-tools-21", "1 GB", ...packages), "bin") : "";
}

/** Leaves the browser's path in CHROMIUM, or that empty for Playwright's own. */
export function findBrowser() {
  process.env.CHROMIUM = findChromium() ?? "";
  if (process.env.CHROMIUM) return;
  const libraries = lacksBrowserLibraries() ? ["--with-deps"] : [];
  say(`Getting Playwright's Chromium (300 MB)${libraries[0] ? " and, by sudo, libraries" : ""}`);
  run(["playwright", "install", ...libraries, "--only-shell", "chromium"]);
}
