import { existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeTests } from "hyperinvest";
import { describe, expect, test } from "vitest";
import { lastRoundIn, trialsOf } from "../../build/package/round.js";
import { solutionWith } from "../solutions.js";
import { puzzle, sheet, THREE_RUNS } from "../tables.js";
import { COMMAND, folderWith, ROOT, run } from "./programs.js";

const JUDGE = join(ROOT, "build/native/hyperinvest-judge");
const cli = (args, input = THREE_RUNS, cwd) => run(COMMAND, args, { input, cwd });

describe("hyperinvest", () => {
  test("prints one line for a puzzle, from a pipe or a file", () => {
    const answer = { status: 0, stdout: "816480\n", stderr: "" };
    expect(cli([])).toEqual(answer);
    expect(cli(["t.in"], "", folderWith({ "t.in": THREE_RUNS }))).toEqual(answer);
  });

  test("says how another table was read, and what it buys", () => {
    const table = "Date;a;b;c\n2020-01;3.000;9;\n2020-02;3.000;1;4\n2020-03;3.030;1;4";
    expect(cli(["--decimal", "comma", "--amount", "100"], table)).toEqual({
      status: 0,
      stdout: "202\n",
      stderr: `2 months, Jan 2020 to Feb 2020 · 3 products · sold at the prices of Mar 2020
<stdin>:2:1: "c" begins in Feb 2020, and is not on sale before.

The best plan buys, in these months:
  2020-01 to 2020-02  a
Held alone, each product returns:
    202.00  a
    111.11  b
  has gaps  c
The best plan's yearly rate is 8.3%.

`,
    });
  });

  test("prints, for each currency, flags that a shell can take", () => {
    const file = (header, ...rows) => `Date,${header}\n2020-01,${rows[0]}\n2020-02,${rows[1]}`;
    const cwd = folderWith({
      "a.csv": file("Acme ($),Acme (£),-Jo's $HOME (£)", "3,2,1", "6,4,5"),
      "tin.csv": file("Close", 1, 3),
    });
    const { status, stderr } = cli(["a.csv", "tin.csv"], "", cwd);
    const totals = [...stderr.matchAll(/^For (\w+): (.*)/gm)].map(([, currency, flags]) => {
      const { stdout } = run("sh", ["-c", `"$0" a.csv tin.csv --json ${flags}`, COMMAND], { cwd });
      return [currency, ...JSON.parse(stdout).products];
    });
    expect([status, ...totals]).toEqual([
      1,
      ["USD", "Acme ($)", "tin"],
      ["GBP", "Acme (£)", "-Jo's $HOME (£)", "tin"],
    ]);
  });

  test.each([
    ["1.000", "2,0", "2000"],
    ["1,000", "2,0", "2000"],
    ["2.5", "2,0", "5"],
    ["1.000", "2.0", "2"],
  ])("reads the amount %s beside a price of %s", (amount, price, total) => {
    const table = `Date;Tin\n2020-01;1\n2020-02;${price}`;
    expect(cli(["--amount", amount], table).stdout).toBe(`${total}\n`);
  });

  test("names the columns to choose from, and those of the other files", () => {
    const ledger = "Date,Price,Value\n2020-01,5,50\n2020-02,6,120";
    const folder = folderWith({ "a.csv": ledger, "tin.csv": "Date,Close\n2020-01,1\n2020-02,2" });
    const { status, stderr } = cli(["a.csv", "tin.csv"], "", folder);
    expect(status).toBe(1);
    expect(stderr.split("\n").slice(1, -1)).toEqual([
      "The likely price: --product 'Price'",
      "Choose from: --product 'Price' --product 'Value'",
      "To keep the others, add: --product 'tin'",
    ]);
  });

  test("keeps what it buys to a screenful", () => {
    const { stderr } = cli(["--lock-in", "1"], sheet(200, 30));
    expect(stderr).toMatch(/and \d+ more.*and 22 more/s);
    expect(stderr.split("\n\n")[1].split("\n").length).toBeLessThan(24);
  });

  test("joins several files, and places each finding in its own", () => {
    const folder = folderWith({
      "tin.csv": "Date,Close\r\n2020-01,2\r\n2020-02,4\r\n2020-03,4",
      "rye.csv": "Date,Close\n2020-02,1\n2020-03,3\n",
      "oats.csv": "Date,Close\n2020-02,oops\n2020-03,3\n",
    });
    const joined = cli(["tin.csv", "rye.csv"], "", folder);
    expect(joined.stdout).toBe("7560\n");
    expect(joined.stderr).toContain('\nrye.csv:1:1: "rye.csv" begins in Feb 2020');
    expect(cli(["check", "-", "tin.csv", "rye.csv"], "tin 1", folder).stdout).toContain(
      "returns 2520",
    );
    const refused = cli(["tin.csv", "oats.csv", "rye.csv", "--json"], "", folder);
    expect(refused.stderr).toMatch(/^oats.csv:2:9: "oops"/);
    expect(JSON.parse(refused.stdout).errors).toMatchObject([{ file: "oats.csv", line: 2 }]);
  });

  test("places an error, also in JSON", () => {
    const { status, stdout, stderr } = cli(["--json"], "1 2 3 4 5\n1 2 x 4 5");
    expect([status, JSON.parse(stdout).errors[0].column]).toEqual([1, 5]);
    expect(stderr).toMatch(/^<stdin>:2:5: "x" in the column "steel" is not a price/);
  });

  test.each([
    [["--help"], 0, /^Usage/],
    [["--version"], 0, /^\d+\.\d+\.\d+\n$/],
    [["--lock-in", "99", "--product", "silver", "--product", "oil"], 0, /^393120\n$/],
    [["why", "816480"], 0, /right/],
    [["why", "725760"], 1, /^That is 90720 too low.*profit-not-total.*never prove it.*\n2\n/s],
    [["why", "816480.0"], 0, /a judge rejects/],
    [["why", "816477"], 1, /^That is 3 too low\.\n/],
    [["why", "3.24e+06", "--amount", "10000.01"], 1, /six digits/],
    [["why", "-500"], 1, /too low/],
    [["check", "good"], 0, /legal\. It returns 90720, 725760 short/],
    [["check", "bad"], 1, /Month 15: the plan switches too early/],
    [["--product", "tin"], 1, /^$/],
    [["--amount", "$1,000"], 0, /^324000\n$/],
    [["--from", "19", "--to", "20"], 0, /^5040\n$/],
    [["--to", "37"], 1, /^$/],
  ])("%j exits with %i", (args, status, output) => {
    const folder = folderWith({ good: "oil 36", bad: "oil 14\ngold 22" });
    expect(cli(args, THREE_RUNS, folder)).toMatchObject({
      status,
      stdout: expect.stringMatching(output),
    });
  });

  test.each([
    "--what",
    "--amount -5",
    "--amount 0x10",
    "--lock-in x",
    "--decimal dot",
    "--from soon",
    "- -",
    "no-such-file",
    "why",
    "why many",
    "check -",
    "--force",
    "stress",
    "stress --time-limit 0 -- true",
    "tests out --seed x",
  ])("%s is a wrong call", (call) => {
    expect(cli(call.split(" "))).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/^hyperinvest: /),
    });
  });

  for (const [terminal, shell] of Object.entries({ Shell: "sh", PowerShell: "pwsh" })) {
    test.runIf(run(shell, ["-c", "exit"]).status === 0)(
      `writes a pack whose ${terminal} loop prints a round, among other files`,
      async () => {
        const own = { "0.in": THREE_RUNS, "05-My own.in": THREE_RUNS, "sample.in": THREE_RUNS };
        const files = Object.entries({ solution: solutionWith({}), ...own });
        const inPack = Object.fromEntries(files.map(([name, text]) => [`pack [1]/${name}`, text]));
        const folder = join(folderWith(inPack), "pack [1]");
        expect(cli(["tests", folder, "--seed", "007"]).status).toBe(0);
        const [, loop] = readFileSync(join(folder, "INDEX.md"), "utf8").match(
          `\n${terminal}:\\s+(.*)`,
        );
        // A loop may also go over every .in file.
        for (const each of [loop, loop.replace("[0-9][0-9]-", "")]) {
          const round = lastRoundIn(run(shell, ["-c", each], { cwd: folder }).stdout);
          const tests = await makeTests({ seed: round.seed });
          const { trials } = trialsOf(round, tests);
          expect(trials.map(({ printed }) => `${printed}\n`)).toEqual(
            tests.map(({ output }) => output),
          );
        }
        const { stdout, stderr } = run(shell, ["-c", loop], { cwd: folderWith() });
        expect(lastRoundIn(stderr + stdout)).toEqual({ notFound: true, outputs: new Map() });
      },
    );
  }

  test("overwrites a pack only by force", () => {
    const folder = folderWith();
    expect(cli(["tests", folder]).status).toBe(0);
    expect(readFileSync(join(folder, "INDEX.md"), "utf8")).toContain(
      "| 11-months-2 | The shortest table |",
    );
    const first = join(folder, readdirSync(folder)[0]);
    writeFileSync(first, "mine");
    expect([cli(["tests", folder]).status, readFileSync(first, "utf8")]).toEqual([2, "mine"]);
    expect(cli(["tests", folder, "--force"]).status).toBe(0);
    expect(readFileSync(first, "utf8")).not.toBe("mine");
  });
});

describe("limits", () => {
  const REPORT_PEAK =
    "data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))";
  const measured = (file) => {
    const { status, stdout, stderr } = run(process.execPath, [
      "--import",
      REPORT_PEAK,
      COMMAND,
      file,
    ]);
    return { status, stderr, mebibytes: Number(stdout.trim().split("\n").at(-1)) / 1024 };
  };

  test("a 200 MB file is refused in under 250 MiB, also by the judge program", () => {
    const file = join(folderWith({ big: THREE_RUNS }), "big");
    truncateSync(file, 200e6);
    const refusal = { status: 1, stderr: expect.stringContaining("32 MiB") };
    const result = measured(file);
    expect(result).toMatchObject(refusal);
    expect(result.mebibytes).toBeLessThan(250);
    for (const program of [COMMAND, JUDGE]) {
      expect(run("sh", ["-c", 'cat "$0" | "$1"', file, program])).toMatchObject(refusal);
    }
  });

  test.runIf(existsSync("/dev/full"))("output that cannot be written is a failure", () => {
    for (const program of [COMMAND, JUDGE]) {
      expect(run("sh", ["-c", '"$0" > /dev/full', program], { input: THREE_RUNS })).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/Cannot write.*no space left/i),
      });
    }
  });

  test("a report too long for JSON gets a message", () => {
    const table = `${"a".repeat(10_000)},${"b".repeat(10_000)}\n${"5,6\n6,5\n".repeat(30_000)}5,5`;
    expect(cli(["--json", "--lock-in", "1"], table)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/\nhyperinvest: The report is too long for --json/),
    });
  });

  test("two million months are solved in under 700 MiB", () => {
    const { status, mebibytes } = measured(join(folderWith({ long: puzzle(2e6) }), "long"));
    expect(status).toBe(0);
    expect(mebibytes).toBeLessThan(700);
  });
});

test("the judge program prints what the command prints", () => {
  for (const input of [
    puzzle(1000).replaceAll("\n", "\r\n"),
    "a,b\n11,13\n1,1",
    "a,b\n20160,20160\n1,1",
    "1 2 x 4 5\n1 2 3 4 5",
  ]) {
    const { status, stdout } = cli([], input);
    expect(run(JUDGE, [], { input })).toMatchObject({ status, stdout });
  }
});
