// The package managers that the set-up may use.
import { installOnce, isInstalled, run, Stop, say, which } from "./shell.mjs";

const findConda = () => ["micromamba", "mamba", "conda"].find(which);

/** @param {string} name */
export const canUseConda = (name) => isInstalled(name) || findConda() !== undefined;

export const canUseApt = () => process.getuid?.() === 0 && which("apt-get") !== undefined;

/**
 * Returns the folder of a conda-forge environment.
 * @param {string} name @param {string[]} packages @param {string} [duration]
 */
export function fromConda(name, packages, duration = "under a minute") {
  return installOnce(name, duration, (folder) => {
    const channel = ["--override-channels", "-c", "conda-forge"];
    run(findConda() ?? "conda", "create", "-y", "-q", "-p", folder, ...channel, ...packages);
  });
}

/**
 * Installs Debian's packages as root; otherwise stops with the command to run.
 * @param {string} what @param {{ apt: string, mac: string }} names
 */
export function fromSystem(what, { apt, mac }) {
  if (!canUseApt()) {
    const command = process.platform === "darwin" ? mac : `sudo apt-get install ${apt}`;
    throw new Stop(`${what} is missing: run \`${command}\` and try again.`);
  }
  say(`Installing ${what} with apt-get (a minute or two)`);
  process.env.DEBIAN_FRONTEND = "noninteractive";
  run("apt-get", "update", "-qq");
  run("apt-get", "install", "-y", "-qq", "--no-install-recommends", ...apt.split(" "));
}
