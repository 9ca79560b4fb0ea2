// Installs tools for the user alone, from conda-forge or the official emsdk.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { has, remove, run, say, which } from "./shell.mjs";

// Outside the checkout, since a Git install builds in a temporary clone.
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "hyperinvest");

export const findConda = () => ["micromamba", "mamba", "conda"].find(which);

/** @param {string} name */
export const isInstalled = (name) => existsSync(join(CACHE, name, ".installed"));

/**
 * The mark is written last, so an interrupted install is redone.
 * @param {string} name @param {string} size @param {(folder: string) => void} install
 */
function installOnce(name, size, install) {
  const folder = join(CACHE, name);
  if (isInstalled(name)) return folder;
  say(`Installing ${name} into ${CACHE} (${size})`);
  remove(folder);
  mkdirSync(CACHE, { recursive: true });
  install(folder);
  writeFileSync(join(folder, ".installed"), "");
  return folder;
}

/** @param {string} name @param {string} size @param {string[]} packages */
export function fromConda(name, size, ...packages) {
  const create = [findConda() ?? "", "create", "-y", "--override-channels", "-c", "conda-forge"];
  return installOnce(name, size, (folder) => run([...create, "-p", folder, ...packages]));
}

/** Only a recent emsdk has Ninja, and that one does not run on the Python of macOS. */
export const emsdkHasNinja = () => has("python3", "3.10");

/** @param {string} name @param {string} size @param {string} tool The tool's name in emsdk. */
export function fromEmsdk(name, size, tool) {
  return installOnce(name, size, (folder) => {
    const tag = emsdkHasNinja() ? "6.0.8" : "4.0.23";
    const source = "https://github.com/emscripten-core/emsdk.git";
    run(["git", "clone", "--depth", "1", "--branch", tag, source, folder]);
    for (const step of ["install", "activate"]) run([join(folder, "emsdk"), step, tool]);
  });
}
