// How a program did on each test of a pack, and what that shows.

import { openExample } from "../../app/session.ts";
import { type Diagnosis, excerptOf, runsInWords, type TestCase } from "../../engine/index.ts";
import { counted } from "../format.ts";
import "./Marks.css";

const WORDS = {
  passed: "passed",
  "wrong-answer": "wrong answer",
  format: "wrong form",
  crash: "crashed",
  timeout: "did not finish",
};

interface Props extends Diagnosis {
  tests: TestCase[];
  trials: { name: string; input: string; errorOutput: string }[];
  /** The command that runs one test by hand. */
  oneTest: (name: string) => string;
}

function FailingTest({ failure, trials, ruledOut, oneTest }: Props) {
  if (!failure) return null;
  const { kind, input, expected, printed, errorOutput, schedule } = failure;
  const name = trials.find((each) => each.input === input)?.name ?? "";
  const load = () => openExample(`test ${name}`, input, /\s/.test(printed) ? "" : printed);
  return (
    <section class="panel" aria-label="A failing test">
      <p>
        <b>{name}</b>, {counted(Number.parseInt(input, 10), "month")}:{" "}
        <span class="bad">{WORDS[kind]}.</span> {errorOutput}
      </p>
      {ruledOut.some(({ id }) => name.endsWith(id)) && (
        <p class="aside">
          This test is named after a known mistake, but your output rules that one out.
        </p>
      )}
      <dl class="failure">
        <dt>Expected</dt>
        <dd>{expected}</dd>
        <dt>Printed</dt>
        <dd>{excerptOf(printed)}</dd>
        <dt>Best schedule</dt>
        <dd>{runsInWords(schedule)}</dd>
      </dl>
      <p class="aside">The loop hides error output. To see it, run this test by hand:</p>
      <pre>{oneTest(name)}</pre>
      <button type="button" onClick={load}>
        Load this table
      </button>
    </section>
  );
}

export function Marks(props: Props) {
  const { tests, trials, marks, causes, evidence } = props;
  if (trials.length === 0) {
    return (
      <p class="bad">
        No test was found in that. Paste all that the loop printed, from the line with the seed on.
      </p>
    );
  }
  if (trials.every(({ errorOutput }) => /status 12[67]\./.test(errorOutput))) {
    return <p class="bad">The program did not start. Check the command in place of ./solution.</p>;
  }
  const passed = marks.filter((mark) => mark === "passed").length;
  const missing = tests.length - trials.length;
  return (
    <>
      <p class={passed === trials.length ? "good" : "bad"}>
        Passed {passed} of {counted(trials.length, "test")}.
      </p>
      {missing > 0 && (
        <p class="flag">
          The output lacks {missing} of the {tests.length} tests that the download holds.
        </p>
      )}
      {evidence.length > 0 && <p>{evidence.join(" ")}</p>}
      {causes.map(({ id, title, explanation }) => (
        <p key={id}>
          This known mistake gives its output on every test that ran: <b>{title}.</b> {explanation}
        </p>
      ))}
      <FailingTest {...props} />
      <ul class="marks" aria-label="Tests">
        {marks.map((mark, index) => (
          <li key={trials[index]?.name}>
            {trials[index]?.name}{" "}
            <span class={mark === "passed" ? "aside" : "bad"}>{WORDS[mark]}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
