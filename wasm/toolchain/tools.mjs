// Finds or installs the tools beside Emscripten: from PATH, else conda-forge, else the system.
import { join } from "node:path";
import { canUseApt, canUseConda, fromConda, fromSystem } from "./installers.mjs";
import { appendToPath, isAtLeast, outputOf, run, say, which } from "./shell.mjs";

export function findCMake() {
  if (isAtLeast("cmake", "3.20.0")) return "cmake";
  if (canUseConda("cmake")) return join(fromConda("cmake", ["cmake"]), "bin", "cmake");
  fromSystem("CMake 3.20 or later", { apt: "cmake", mac: "brew install cmake" });
  return "cmake";
}

/** Returns the name of CMake's generator for it. */
export function findBuildTool() {
  if (which("ninja")) return "Ninja";
  if (which("make")) return "Unix Makefiles";
  if (canUseConda("ninja")) appendToPath(join(fromConda("ninja", ["ninja"]), "bin"));
  else fromSystem("Ninja", { apt: "ninja-build", mac: "brew install ninja" });
  return "Ninja";
}

/** Returns CMake's options for a C++20 compiler and a GoogleTest that was built to match it. */
export function findNativeTools() {
  const probe = "#include <span>\n#include <gtest/gtest.h>\n";
  const flags = ["-std=c++20", "-I/opt/homebrew/include", "-xc++", "-M", "-"];
  if (outputOf(process.env.CXX ?? "c++", flags, probe) !== undefined) return [];
  if (canUseConda("native")) {
    const folder = fromConda("native", ["cxx-compiler", "gtest"], "about a minute, 1 GB");
    appendToPath(join(folder, "bin"));
    return [`-DCMAKE_CXX_COMPILER=${join(folder, "bin", "c++")}`, `-DCMAKE_PREFIX_PATH=${folder}`];
  }
  fromSystem("A C++ compiler with GoogleTest", {
    apt: "g++ libgtest-dev",
    mac: "brew install googletest",
  });
  return [];
}

/** Returns the folder of one fixed release of the linters, since each release formats otherwise. */
export function findClangTools() {
  const name = "clang-tools-21";
  if (canUseConda(name))
    return join(fromConda(name, ["clang-tools=21", "clang-format=21", "clang-21"]), "bin");
  if (!which("clang-tidy") || !which("clang-format")) {
    fromSystem("clang-tidy", { apt: "clang-format clang-tidy", mac: "brew install llvm" });
  }
  return "";
}

/** Leaves the browser's path in CHROMIUM, or that unset for Playwright's own. */
export function findBrowser() {
  const onPath = () => ["chromium", "chromium-browser", "google-chrome"].map(which).find(Boolean);
  if (process.env.CHROMIUM) return;
  // Ubuntu's package of this name only points to a snap.
  const isDebian = outputOf("grep", ["-x", "ID=debian", "/etc/os-release"]) !== undefined;
  if (!onPath() && canUseApt() && isDebian) fromSystem("Chromium", { apt: "chromium", mac: "" });
  const path = onPath();
  if (path) {
    process.env.CHROMIUM = path;
  } else {
    say("Using Playwright's Chromium (about a minute to download, the first time)");
    run("playwright", "install", "--only-shell", "chromium");
  }
}
