// Runs programs for the set-up scripts. They run before anything is installed: built-ins only.
import { spawnSync } from "node:child_process";
import { accessSync, constants, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";

/** A failure whose message is all that the user needs. */
export class Stop extends Error {}

/** @param {string} what */
export function say(what) {
  // On standard error, since `npm pack --json` owns standard output.
  console.error(`▸ ${what}`);
}

/** @param {string} program */
export function which(program) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/** Last, so that a toolchain's own `node` or `ld` never hides the user's. @param {string} folder */
export function appendToPath(folder) {
  process.env.PATH += delimiter + folder;
}

/** @param {string} program @param {string[]} args */
export function run(program, ...args) {
  const { status } = spawnSync(program, args, { stdio: ["ignore", 2, 2] });
  if (status !== 0) throw new Stop(`This command failed: ${[program, ...args].join(" ")}`);
}

/**
 * What a program prints, or nothing if it fails.
 * @param {string} program @param {string[]} args @param {string} [input]
 */
export function outputOf(program, args, input) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", input });
  return status === 0 ? stdout : undefined;
}

/** @param {string} program @param {string} least */
export function isAtLeast(program, least) {
  const version = outputOf(program, ["--version"])?.match(/\d+\.\d+\.\d+/)?.[0];
  return version !== undefined && version.localeCompare(least, "en", { numeric: true }) >= 0;
}

/** Outside the checkout, since a git install builds in a temporary clone. @param {string} name */
export function cached(name) {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "hyperinvest", name);
}

/** @param {string} name */
export function isInstalled(name) {
  return existsSync(join(cached(name), ".installed"));
}

/**
 * Installs into the cache once. The mark is written last, so an interrupted install is redone.
 * @param {string} name @param {string} duration @param {(folder: string) => void} install
 */
export function installOnce(name, duration, install) {
  const folder = cached(name);
  if (isInstalled(name)) return folder;
  say(`Installing ${name} into ${dirname(folder)} (${duration})`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(dirname(folder), { recursive: true });
  install(folder);
  writeFileSync(join(folder, ".installed"), "");
  return folder;
}
