// Puts a working Emscripten on PATH: the user's own, conda-forge's, or the official emsdk.
import { join } from "node:path";
import { canUseConda, fromConda, fromSystem } from "./installers.mjs";
import { appendToPath, installOnce, isAtLeast, isInstalled, run, which } from "./shell.mjs";

const VERSION = "4.0.9";
const CONDA = `emscripten-${VERSION}`;
const EMSDK = `emsdk-${VERSION}`;

function viaConda() {
  const bin = join(fromConda(CONDA, [`emscripten=${VERSION}`], "about a minute, 2 GB"), "bin");
  // The binaryen 117 that comes with it cannot link optimised code, nor share an environment.
  process.env.EM_BINARYEN_ROOT = fromConda("binaryen-121", ["binaryen=121"]);
  return bin;
}

function viaEmsdk() {
  const folder = installOnce(EMSDK, "a few minutes, 1.5 GB", (target) => {
    if (!which("git")) fromSystem("Git", { apt: "git", mac: "xcode-select --install" });
    if (!which("python3"))
      fromSystem("Python", { apt: "python3 xz-utils", mac: "brew install python" });
    const source = "https://github.com/emscripten-core/emsdk.git";
    run("git", "clone", "--quiet", "--depth", "1", "--branch", VERSION, source, target);
    run(join(target, "emsdk"), "install", VERSION);
    run(join(target, "emsdk"), "activate", VERSION);
  });
  process.env.EM_CONFIG = join(folder, ".emscripten");
  return join(folder, "upstream", "emscripten");
}

/** Returns the path of `emcmake`, which an older Emscripten on PATH must not stand in for. */
export function findEmscripten() {
  const own = which("emcmake");
  if (own && isAtLeast("emcc", VERSION)) return own;
  const bin = canUseConda(CONDA) && !isInstalled(EMSDK) ? viaConda() : viaEmsdk();
  appendToPath(bin);
  return join(bin, "emcmake");
}
