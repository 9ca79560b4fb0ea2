// Looks at the machine before anything is downloaded, for what only its system can supply.
import { existsSync } from "node:fs";
import { emsdkHasNinja, findConda } from "./installers.mjs";
import { has, isAtLeast, outputOf, run, Stop, say, which } from "./shell.mjs";

const isLinux = process.platform === "linux";
const hasApt = () => which("apt-get") !== undefined;
const canUseApt = () => process.getuid?.() === 0 && hasApt();

const CXX_PROBE = [process.env.CXX ?? "c++", "-std=c++20", "-xc++", "-M", "-"];
export const hasCompiler = () => outputOf(CXX_PROBE, "#include <span>") !== undefined;

/**
 * Ubuntu's Chromium is a stub that fails, or a snap, whose private temporary folder hides downloads
 * from Playwright. A snap names itself: "Chromium 120.0.6099.71 snap".
 * @param {string | undefined} path
 */
function isUsableBrowser(path) {
  const version = path && outputOf([path, "--version"]);
  return version !== undefined && !/\bsnap\b/.test(version);
}

// The headless shell opens a page much sooner than the whole browser.
const BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
export const findChromium = () => process.env.CHROMIUM || BROWSERS.map(which).find(isUsableBrowser);

export function lacksBrowserLibraries() {
  const known = outputOf(["/sbin/ldconfig", "-p"]);
  return ["nss3", "gbm", "atk-bridge", "asound"].some((name) => known?.includes(name) === false);
}

/** Ubuntu's `chromium` only points to a snap; Playwright's own gets its libraries only by apt-get, as root. */
function needsSystemBrowser() {
  if (!canUseApt()) return lacksBrowserLibraries() && !(hasApt() && which("sudo"));
  return outputOf(["grep", "-x", "ID=debian", "/etc/os-release"]) !== undefined;
}

/** By their names in Debian. @param {string} task @param {boolean} emsdk Whether it will download. */
function missingPackages(task, emsdk) {
  const compiles = task === "test" || task === "lint";
  const opensPage = task === "test" || task === "bench";
  const python = emsdk && has("python3", "3.8");
  const missing = {
    git: (emsdk || compiles) && !has("git"),
    python3: emsdk && !python,
    make: python && !emsdkHasNinja() && !has("ninja") && !has("make"),
    "tar gzip xz-utils": emsdk && isLinux && !["tar", "gzip", "xz"].every(which),
    "ca-certificates": emsdk && existsSync("/etc/apt") && !existsSync("/etc/ca-certificates.conf"),
    "g++": compiles && !findConda() && !hasCompiler(),
    "clang-format clang-tidy": task === "lint" && !findConda() && !has("clang-tidy"),
    [hasApt() ? "chromium-headless-shell" : "chromium"]:
      opensPage && !findChromium() && needsSystemBrowser(),
  };
  return Object.entries(missing).flatMap(([names, is]) => (is ? names.split(" ") : []));
}

/** @param {string[]} missing */
function howToInstall(missing) {
  if (isLinux && !hasApt())
    return "Install what is missing with your package manager; the names are Debian's.";
  const apt = `sudo apt-get update && sudo apt-get install -y ${missing.join(" ")}`;
  return `To install what is missing:\n\n  ${isLinux ? apt : "xcode-select --install"}\n`;
}

const ON_WINDOWS = `On Windows, build in WSL: run \`wsl --install\`, and install Node inside WSL too.
To use or host the page, you need no build: take index.html from a release.`;

/** As root, installs what is missing; else stops. @param {string} task @param {boolean} emsdk */
export function checkMachine(task, emsdk) {
  if (process.platform === "win32") throw new Stop(ON_WINDOWS);
  const { node } = process.versions;
  const isOld = !isAtLeast(node, node.startsWith("20.") ? "20.19" : "22.12");
  const faults = isOld ? [`Node ${node} is not supported. Install 20.19, or 22.12 or later.`] : [];
  const missing = missingPackages(task, emsdk);
  if (missing.length > 0 && canUseApt() && !isOld) {
    say(`Installing ${missing.join(", ")} with apt-get`);
    process.env.DEBIAN_FRONTEND = "noninteractive";
    run(["apt-get", "update"]);
    run(["apt-get", "install", "-y", "--no-install-recommends", ...missing]);
  } else if (missing.length > 0) {
    faults.push(`This machine lacks ${missing.join(", ")}. ${howToInstall(missing)}`);
  }
  if (faults.length > 0) throw new Stop(faults.join("\n"));
}
