// How a program did on each test of a pack, and what that shows.

import { openExample } from "../../app/session.ts";
import {
  type Attempt,
  type Diagnosis,
  excerptOf,
  type Round,
  runsInWords,
  type TestCase,
} from "../../engine/index.ts";
import { counted } from "../format.ts";
import "./Marks.css";

const wordsOf = ({ severalNumbers }: Diagnosis) => ({
  passed: "passed",
  "wrong-answer": severalNumbers ? "failed" : "wrong answer",
  format: severalNumbers ? "failed" : "wrong form",
  crash: "crashed",
  timeout: "stopped",
});

interface Props extends Diagnosis {
  round: Round;
  tests: TestCase[];
  trials: (Attempt & { errorOutput: string })[];
  unended: Attempt[];
  /** The command that runs one test by hand. */
  oneTest: (name: string) => string;
}

/** Not by its file's name, which may be that of another program's mistake. */
const titleOf = ({ name, input }: TestCase): string =>
  `Test ${Number.parseInt(name, 10)}, ${counted(Number.parseInt(input, 10), "month")}`;

function LoadButton({ test }: { test: Attempt }) {
  const { input, printed } = test;
  const load = () => openExample(titleOf(test), input, /^[\w.,+-]+$/.test(printed) ? printed : "");
  return (
    <button type="button" onClick={load}>
      Load this table
    </button>
  );
}

function UnendedTest({ test }: { test: Attempt }) {
  return (
    <section class="panel" aria-label="A test without its end">
      <p>
        <b>{titleOf(test)}:</b> its end is missing from the paste. If you stopped your program
        there, it hangs or is too slow on this table.
      </p>
      <dl class="failure">
        <dt>Expected</dt>
        <dd>{test.output.trim()}</dd>
        <dt>Printed</dt>
        <dd>{excerptOf(test.printed)}</dd>
      </dl>
      <LoadButton test={test} />
    </section>
  );
}

function FailingTest(props: Props) {
  const { failure, trials, oneTest } = props;
  const trial = trials.find(({ input }) => input === failure?.input);
  if (!failure || !trial) return null;
  const { kind, expected, printed, errorOutput, schedule } = failure;
  return (
    <section class="panel" aria-label="A failing test">
      <p>
        <b>{titleOf(trial)}:</b> <span class="bad">{wordsOf(props)[kind]}.</span> {errorOutput}
      </p>
      <dl class="failure">
        <dt>Expected</dt>
        <dd>{expected}</dd>
        <dt>Printed</dt>
        <dd>{excerptOf(printed)}</dd>
        <dt>Best schedule</dt>
        <dd>{runsInWords(schedule)}</dd>
      </dl>
      {(kind === "crash" || !/\d/.test(printed)) && (
        <>
          <p class="aside">The loop hides error output. To see it, run this test by hand:</p>
          <pre>{oneTest(trial.name)}</pre>
        </>
      )}
      <LoadButton test={trial} />
    </section>
  );
}

function List(props: Props & { passed: boolean }) {
  const { trials, marks, passed } = props;
  return (
    <ul class="marks" aria-label={passed ? "Passed tests" : "Failed tests"}>
      {marks.map(
        (mark, index) =>
          (mark === "passed") === passed && (
            <li key={index}>
              {titleOf(trials[index] as Attempt)}{" "}
              {!passed && <span class="bad">{wordsOf(props)[mark]}</span>}
            </li>
          ),
      )}
    </ul>
  );
}

function whatIsLacking({ seed, notFound, outputs }: Round): string {
  const last = [...outputs.keys()].at(-1);
  if (seed && last)
    return `The output has none of the download's tests, and ends at ${last}.in. If you stopped the loop there, move that file away, and run it again.`;
  const lacking = last ? "INDEX.md, which tells the seed, is" : "The tests are";
  return notFound
    ? `${lacking} not in the folder where the loop ran. Unzip the download there, and run it again.`
    : "The latest output lacks its first line, or the tests. Run the loop in their folder, and paste all that it printed.";
}

export function Marks(props: Props) {
  const { round, tests, trials, unended, marks, causes, evidence } = props;
  if (trials.length === 0) {
    if (unended[0]) return <UnendedTest test={unended[0]} />;
    return <p class="bad">{whatIsLacking(round)}</p>;
  }
  if (trials.every(({ errorOutput }) => /status 12[67]\./.test(errorOutput))) {
    return <p class="bad">The program did not start. Check the command in place of ./solution.</p>;
  }
  const passed = marks.filter((mark) => mark === "passed").length;
  const missing = tests.length - trials.length - unended.length;
  return (
    <>
      <p class={passed < trials.length ? "bad" : unended[0] ? undefined : "good"}>
        Passed {passed} of {counted(trials.length, "test")}
        {unended.length > 0 && ` that ended`}.
      </p>
      {unended[0] && <UnendedTest test={unended[0]} />}
      {missing > 0 && (
        <p class="flag">
          This output lacks {missing} of the {tests.length} tests that the download holds.
        </p>
      )}
      {causes.map(({ id, title, explanation }) => (
        <p key={id}>
          This known mistake gives its output on every test that ran, wherever it allows a plan:{" "}
          <b>{title}.</b> {explanation}
        </p>
      ))}
      {evidence.length > 0 && <p>{evidence.join(" ")}</p>}
      <FailingTest {...props} />
      {passed < trials.length && <List {...props} passed={false} />}
      {passed > 0 && (
        <details class="fold">
          <summary>{counted(passed, "passed test")}</summary>
          <List {...props} passed />
        </details>
      )}
    </>
  );
}
