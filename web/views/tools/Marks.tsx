// How a program did on each test of a pack, and what that shows.

import { openExample } from "../../app/session.ts";
import type { Diagnosis, TestCase } from "../../engine/index.ts";
import { openTool } from "../../state/tools.ts";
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
}

export function Marks({ tests, trials, marks, failure, causes, evidence }: Props) {
  if (trials.length === 0) {
    return (
      <p class="bad">
        That is not the loop's output. Paste all of it, from the line with the seed on.
      </p>
    );
  }
  if (trials.every(({ errorOutput }) => /status 12[67]\./.test(errorOutput))) {
    return <p class="bad">The program did not start. Check the command in place of ./solution.</p>;
  }
  const passed = marks.filter((mark) => mark === "passed").length;
  const loadFailure = () => {
    const name = trials.find(({ input }) => input === failure?.input)?.name;
    openExample(
      `test ${name}`,
      failure?.input ?? "",
      failure?.kind === "crash" ? "" : (failure?.printed.split(/\s/).at(-1) ?? ""),
    );
    openTool.value = "why";
  };
  return (
    <>
      <p class={passed === tests.length ? "good" : "bad"}>
        Passed {passed} of {counted(tests.length, "test")}
        {trials.length < tests.length &&
          `; ${tests.length - trials.length} are missing from the output`}
        .
      </p>
      {causes.map(({ id, title, explanation }) => (
        <p key={id}>
          <b>{title}.</b> {explanation} This predicts its output on every test that ran.
        </p>
      ))}
      {evidence.map((words) => (
        <p key={words}>{words}</p>
      ))}
      {failure && (
        <div class="row">
          <button type="button" onClick={loadFailure}>
            Load the smallest failing table
          </button>
          <span class="aside">
            {counted(Number.parseInt(failure.input, 10), "month")}. {failure.errorOutput}
          </span>
        </div>
      )}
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
