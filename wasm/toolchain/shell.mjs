// Runs programs for the set-up scripts. They run before anything is installed: built-ins only.
import { spawnSync } from "node:child_process";
import { accessSync, constants, rmSync, statSync } from "node:fs";
import { cpus } from "node:os";
import { delimiter, join } from "node:path";

/** A failure whose message is all that the user needs. */
export class Stop extends Error {}

export const CORES = String(cpus().length || 1);

// On standard error, since `npm pack --json` owns standard output.
export const say = (/** @type {string} */ what) => console.error(`▸ ${what}`);

/** @param {string} path */
export const remove = (path) => rmSync(path, { recursive: true, force: true });

/** A folder is none: emsdk has one named `cmake` on PATH. @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** @param {string} program */
export function which(program) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, program)).find(isProgram);
}

/** Last, so that a toolchain's own `node` or `ld` never hides the user's. @param {string} folder */
export function appendToPath(folder) {
  process.env.PATH += delimiter + folder;
}

/** Shows the program's log only if it fails. @param {string[]} command @param {string} [input] */
export function run([program = "", ...args], input) {
  const { status, output, error } = spawnSync(program, args, { input, maxBuffer: 1 << 30 });
  if (status === 0) return;
  const log = error?.message ?? output.join("").trim();
  throw new Stop(`${log}\nThis command failed: ${[program, ...args].join(" ")}`);
}

/** What a program prints, or nothing if it fails. @param {string[]} command @param {string} [input] */
export function outputOf([program = "", ...args], input) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", input });
  return status === 0 ? stdout : undefined;
}

/** @param {string} version @param {string} least */
export const isAtLeast = (version, least) =>
  version.localeCompare(least, "en", { numeric: true }) >= 0;

/** @param {string} program */
export const versionOf = (program) =>
  outputOf([program, "--version"])?.match(/\d+\.[\d.]+/)?.[0] ?? "";

/** @param {string} program */
export const has = (program, least = "0") => isAtLeast(versionOf(program), least);
