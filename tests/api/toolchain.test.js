// Tries the set-up's steps against stand-ins, on a PATH that holds nothing else.
import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { which } from "../../wasm/toolchain/shell.mjs";
import { findTool } from "../../wasm/toolchain/tools.mjs";
import { folderWith, ROOT, run } from "./programs.js";

const script = (body) => `#!/bin/sh\n${body}\n`;
const versioned = (version) => script(`echo version ${version}`);
/** As in the real one, the folder with `emcc` has a folder named `cmake`, and so has the root. */
const EMSDK = {
  emsdk: script('echo "$@" >> "$HOME/log"; echo chatter; [ ! -e "$HOME/interrupt" ]'),
  "upstream/emscripten/emcc": versioned("4.0.9"),
  "upstream/emscripten/emcmake": "",
  "upstream/emscripten/cmake/Modules/Platform/Emscripten.cmake": "",
  "cmake/4.2.0-rc3_64bit/bin/cmake": versioned("4.2.0"),
  "cmake/4.2.0-rc3_64bit/CMake.app/Contents/bin/cmake": versioned("4.2.0"),
};
const CONDA = script('echo "$@" >> "$HOME/log"; mkdir "$7"');
const FOR_EMSDK = { python3: script("echo Python 3.11.2"), tar: "", gzip: "", xz: "" };

/** Git's settings that put a local repository in emsdk's place. */
function standIn() {
  const cwd = folderWith(EMSDK);
  const commit = "git -c user.name=test -c user.email=test@example.org commit -qm emsdk";
  const steps = `git init -q && git add . && ${commit} && git tag 6.0.8`;
  expect(run("sh", ["-c", steps], { cwd }).status).toBe(0);
  return {
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: `url.file://${cwd}.insteadOf`,
    GIT_CONFIG_VALUE_0: "https://github.com/emscripten-core/emsdk.git",
    GIT_ALLOW_PROTOCOL: "file",
  };
}

function machineWith(programs, firstOnPath = []) {
  const home = folderWith(
    Object.fromEntries(Object.entries(programs).map(([name, text]) => [`bin/${name}`, text])),
  );
  for (const name of ["git", "mkdir"]) symlinkSync(which(name), join(home, "bin", name));
  const env = { HOME: home, PATH: [...firstOnPath, join(home, "bin")].join(":"), ...standIn() };
  const node = (...args) => run(process.execPath, args, { env, cwd: ROOT });
  const evaluate = (expression) =>
    node(
      "--input-type=module",
      "-e",
      `import { findChromium } from "./wasm/toolchain/machine.mjs";
       import { findTool } from "./wasm/toolchain/tools.mjs";
       console.log(${expression})`,
    );
  const find = (...args) => evaluate(`findTool(...${JSON.stringify(args)})`);
  const log = () => (existsSync(join(home, "log")) ? readFileSync(join(home, "log"), "utf8") : "");
  return { home, node, evaluate, find, log };
}

test("a recent Emscripten on PATH is used", () => {
  const { home, find, log } = machineWith({
    emcc: script("echo emcc 4.0.10"),
    emcmake: "",
    conda: CONDA,
  });
  expect([find("emscripten", "emcmake").stdout, log()]).toEqual([`${home}/bin/emcmake\n`, ""]);
});

test.each(["3.1.6", "6.0.2"])("%s gives way to conda-forge's, with its own binaryen", (version) => {
  const { find, log } = machineWith({ emcc: versioned(version), emcmake: "", conda: CONDA });
  expect(find("emscripten", "emcmake").stdout).toMatch(/emscripten-4\.0\.9\/bin\/emcmake/);
  expect(log()).toMatch(/conda-forge .* emscripten=4\.0\.9\n.* binaryen=121\n$/);
});

test("without conda, emsdk installs once and quietly, and anew after a failure, which it shows", () => {
  const { home, find, log } = machineWith(FOR_EMSDK);
  writeFileSync(join(home, "interrupt"), "");
  expect(find("emscripten")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("chatter"),
  });
  rmSync(join(home, "interrupt"));
  expect(find("emscripten", "emcmake")).toMatchObject({
    stdout: `${home}/.cache/hyperinvest/emsdk-emscripten/upstream/emscripten/emcmake\n`,
    stderr: expect.stringMatching(/^▸ Installing .*GB\)\n$/),
  });
  expect(find("emscripten")).toMatchObject({ status: 0, stderr: "" });
  expect(log()).toBe("install 4.0.9\ninstall 4.0.9\nactivate 4.0.9\n");
});

test("with emsdk activated, its folders named cmake do not hide the program", () => {
  const emsdk = folderWith(EMSDK);
  const activated = [emsdk, join(emsdk, "upstream/emscripten")];
  const { home, find } = machineWith({ cmake: versioned("3.25.1") }, activated);
  expect(find("emscripten", "emcmake").stdout).toBe(`${activated[1]}/emcmake\n`);
  expect(find("cmake").stdout).toBe(`${home}/bin/cmake\n`);
});

test("after our own emsdk install, CMake is found a second time too", () => {
  const { evaluate } = machineWith(FOR_EMSDK);
  expect(
    evaluate('["emscripten", "cmake", "cmake"].map((name) => findTool(name))[2]').stdout,
  ).toMatch(/emsdk-cmake\/.*\/bin\/cmake\n$/);
});

test("a Chromium that is a snap, or a stub that does not run, is passed over", () => {
  const { home, evaluate } = machineWith({
    chromium: script("echo Chromium 120.0.6099.71 snap"),
    "chromium-browser": script("echo requires the chromium snap >&2; exit 1"),
    "google-chrome": versioned("120.0"),
  });
  expect(evaluate("findChromium()").stdout).toBe(`${home}/bin/google-chrome\n`);
});

test("on Windows, the message names WSL, Node and the released page", () => {
  const pretend = 'data:text/javascript,Object.defineProperty(process,"platform",{value:"win32"})';
  expect(
    machineWith(FOR_EMSDK).node("--import", pretend, "wasm/toolchain/tasks.mjs"),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Node inside WSL.*index\.html from a release/s),
  });
});

test("a failing conda gives way to emsdk, and is not asked again", () => {
  const { find } = machineWith({ ...FOR_EMSDK, conda: script("exit 1") });
  expect(find("ninja")).toMatchObject({
    stdout: expect.stringMatching(/emsdk-ninja\/ninja\/1\.13\.2_64bit\/ninja\n/),
    stderr: expect.stringContaining("conda failed"),
  });
  expect(find("ninja")).toMatchObject({ status: 0, stderr: "" });
});

test.runIf(process.platform === "linux").each([
  [{ tar: "" }, "start", "python3 tar gzip xz-utils"],
  [{ ...FOR_EMSDK, python3: script("echo Python 3.9.6") }, "start", "make"],
  [{ ...FOR_EMSDK, chromium: versioned("120.0") }, "test", "g++"],
])("what cannot be installed is told first, with one command (%#)", (programs, task, packages) => {
  const { home, node } = machineWith({ ...programs, "apt-get": script("exit 1") });
  const notRoot = "data:text/javascript,process.getuid=()=>1000";
  const { status, stderr } = node("--import", notRoot, "wasm/toolchain/tasks.mjs", task);
  expect([status, stderr.trim().split("install -y ")[1]]).toEqual([1, packages]);
  expect(existsSync(join(home, ".cache"))).toBe(false);
});

test.runIf(process.platform === "linux")("without apt-get, what is missing is only listed", () => {
  const { status, stderr } = machineWith({ tar: "", sudo: "" }).node(
    "wasm/toolchain/tasks.mjs",
    "start",
  );
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^This machine lacks python3, tar.*your package manager/),
  ]);
  expect(stderr).not.toMatch(/apt-get|sudo/);
});

test("where the sanitizers cannot be linked, CMake finds that out and leaves them off", () => {
  const cwd = folderWith({
    "c++": script(
      `case "$*" in *" -c "*) ;; *-fsanitize=*) exit 1;; esac; exec ${process.env.CXX ?? "c++"} "$@"`,
    ),
  });
  // The fuzzer's set-up shares the probe, and needs no GoogleTest.
  const flags = [`-DCMAKE_CXX_COMPILER=${cwd}/c++`, "-DHYPERINVEST_FUZZ=ON"];
  const [cmake, generator] = [
    findTool("cmake"),
    findTool("ninja") && which("ninja") ? ["-GNinja"] : [],
  ];
  expect(run(cmake, ["-S", ROOT, ...generator, ...flags], { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, "compile_commands.json"), "utf8")).not.toMatch(
    /-fsanitize=(address|undefined)/,
  );
});

test.each(["18.20.4", "20.18.0", "21.7.3", "22.11.0"])("Node %s is refused at once", (version) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"${version}"})`;
  expect(
    machineWith({ conda: CONDA }).node("--import", pretend, "wasm/toolchain/tasks.mjs"),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`^Node ${version} is not supported.*\\n$`),
  });
});
