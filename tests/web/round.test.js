import { expect, test } from "vitest";
import { holdsRound, lastRoundIn, trialsOf } from "../../wasm/js/round.ts";

const TESTS = ["01-a", "02-b", "03-c"].map((name) => ({ name, input: "" }));
const tests = (printed) =>
  TESTS.map(({ name }) => `test ${name}.in\r\n${printed}\n exit 0\n`).join("");
const round = (seed, printed) => `$ loop\n# Tests for INVEST, seed ${seed}\n${tests(printed)}`;

function read(text) {
  const last = lastRoundIn(text);
  const { trials, unended } = trialsOf(last, TESTS);
  return [
    last.seed,
    ...trials.map(({ printed, errorOutput }) => printed + errorOutput),
    ...unended.map(({ printed }) => `${printed}…`),
  ];
}

test("only the last round counts, with its own seed", () => {
  expect(read(round(1, 5) + round(2, 7))).toEqual(["2", "7", "7", "7"]);
});

test("a round that was broken off is not filled up from the one before", () => {
  const broken = round(1, 7).replace(/(?<=02-b\.in\r\n).*/s, "^C\n$ ");
  expect(read(round(1, 5) + broken)).toEqual(["1", "7", "^C\n$…"]);
});

test("a round without its first line is known as one, and takes no seed from the one before", () => {
  expect([holdsRound(tests(7)), holdsRound("test 5\n1 2\n3 4")]).toEqual([true, false]);
  expect(read(round(1, 5) + tests(7))).toEqual([undefined, "7", "7", "7"]);
});

test.each([
  "test [0-9][0-9]-*.in\n exit 1\n",
  "head: cannot open 'INDEX.md' for reading: No such file\ntest [0-9][0-9]-*.in\n exit 2\n",
  "zsh: no matches found: [0-9][0-9]-*.in\n",
  "Get-Content: Cannot find path 'C:\\work\\INDEX.md' because it does not exist.\r\n",
])("a loop in another folder is a round without tests: %j", (output) => {
  expect(holdsRound(output)).toBe(true);
  for (const before of ["", round(1, 5)])
    expect(lastRoundIn(before + output)).toEqual({ notFound: true, outputs: new Map() });
  expect(read(output + round(2, 7))).toEqual(["2", "7", "7", "7"]);
});

test.each([
  ["loop exit 18\n7\n exit 0\n$ ", "loop exit 18\n7"],
  ["exit 18\r\n7 exit 0\r\n$ ", "exit 18\r\n7"],
  ["nan exit 0\n$ ", "nan"],
  ["7 exit 1\n$ ", "7Exit status 1."],
  ["No such file exit 12\ntest 09-z.in\n", "No such fileExit status 12."],
  [" exit -1073741819", "Exit status -1073741819."],
  ["7\n", "7…"],
  ["7\nloop: exit 18\n", "7\nloop: exit 18…"],
  ["loop exit 18\n7\n", "loop exit 18\n7…"],
])("the status is the loop's own, and may be missing: %j", (output, seen) => {
  expect(read(`test 01-a.in\n${output}`)).toEqual([undefined, seen]);
});

test("a student's own inputs change nothing, wherever they are sorted", () => {
  const own = ["0", "01-Z", "02-b copy", "my test", "sample"].map(
    (name) => `test ${name}.in\n9\n exit 1\n`,
  );
  const [a, b, c] = tests(7).split(/(?=test)/);
  const text = ["INVEST, seed 1\n", own[0], a, own[1], own[2], b, c, own[3], own[4]].join("");
  expect(read(text)).toEqual(["1", "7", "7", "7"]);
});

test.each([
  [124, "timeout"],
  [130, "timeout"],
  [139, "crash"],
])("status %i is a %s", (status, ending) => {
  const { trials } = trialsOf(lastRoundIn(`test 01-a.in\n exit ${status}\n`), TESTS);
  expect(trials).toMatchObject([{ ending }]);
});
