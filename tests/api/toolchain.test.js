// Tries the set-up's steps against stand-ins, on a PATH that holds nothing else.
import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { which } from "../../wasm/toolchain/shell.mjs";
import { folderWith, ROOT, run } from "./programs.js";

const script = (body) => `#!/bin/sh\n${body}\n`;
const LOGGER = script('echo "$@" >> "$HOME/log"; [ ! -e "$HOME/interrupt" ]');

function machineWith(programs, env = {}) {
  const home = folderWith(
    Object.fromEntries(Object.entries(programs).map(([name, text]) => [`bin/${name}`, text])),
  );
  for (const name of ["git", "mkdir"]) symlinkSync(which(name), join(home, "bin", name));
  const call = (module, name) => {
    const code = `import { ${name} } from "${ROOT}/wasm/toolchain/${module}.mjs"; console.log(${name}())`;
    return run(process.execPath, ["--input-type=module", "-e", code], {
      env: { HOME: home, PATH: join(home, "bin"), ...env },
    });
  };
  const log = () => (existsSync(join(home, "log")) ? readFileSync(join(home, "log"), "utf8") : "");
  return { home, call, log };
}

test("a recent Emscripten on PATH is used", () => {
  const { home, call, log } = machineWith({
    emcc: script("echo emcc 4.0.10"),
    emcmake: "",
    conda: LOGGER,
  });
  expect([call("emscripten", "findEmscripten").stdout, log()]).toEqual([
    `${home}/bin/emcmake\n`,
    "",
  ]);
});

test("an old one gives way to conda-forge's, with its own binaryen", () => {
  const conda = script('echo "$@" >> "$HOME/log"; mkdir "$5"');
  const { call, log } = machineWith({ emcc: script("echo emcc 3.1.6"), emcmake: "", conda });
  expect(call("emscripten", "findEmscripten").stdout).toMatch(/emscripten-4\.0\.9\/bin\/emcmake/);
  expect(log()).toMatch(/conda-forge emscripten=4\.0\.9\n.*conda-forge binaryen=121\n$/);
});

test("without conda, emsdk is installed once, and anew after an interruption", () => {
  const emsdk = folderWith({ emsdk: LOGGER });
  const commit =
    "git init -q && git add . && git -c user.name=test -c user.email=test@example.org commit -qm emsdk";
  expect(run("sh", ["-c", `${commit} && git tag 4.0.9`], { cwd: emsdk }).status).toBe(0);
  const { home, call, log } = machineWith(
    { python3: "" },
    {
      GIT_CONFIG_COUNT: "1",
      GIT_CONFIG_KEY_0: `url.file://${emsdk}.insteadOf`,
      GIT_CONFIG_VALUE_0: "https://github.com/emscripten-core/emsdk.git",
      GIT_ALLOW_PROTOCOL: "file",
    },
  );

  writeFileSync(join(home, "interrupt"), "");
  expect(call("emscripten", "findEmscripten").status).toBe(1);
  rmSync(join(home, "interrupt"));
  expect(call("emscripten", "findEmscripten")).toMatchObject({
    stdout: `${home}/.cache/hyperinvest/emsdk-4.0.9/upstream/emscripten/emcmake\n`,
    stderr: expect.stringContaining("a few minutes"),
  });
  expect(call("emscripten", "findEmscripten")).toMatchObject({ status: 0, stderr: "" });
  expect(log()).toBe("install 4.0.9\ninstall 4.0.9\nactivate 4.0.9\n");
});

test("what cannot be installed gets the command to run", () => {
  expect(machineWith({ python3: "" }).call("tools", "findCMake").stderr).toMatch(
    /CMake 3\.20 or later is missing: run `.*install cmake`/,
  );
});
