// "My program printed …": names the misreadings that give the user's number.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { plainTotal } from "../../../wasm/js/format.ts";
import type { Explanation, Failure } from "../../../wasm/js/index.ts";
import type { Lesson } from "../../../wasm/js/internal.ts";
import { replaceText } from "../../editor/editor.ts";
import { PUZZLE_RULES, printedNumber } from "../../state/inputs.ts";
import { explained, reportBreakdown } from "../../state/results.ts";
import { ask } from "../../engine/client.ts";
import { Diagnostics } from "../Diagnostics.tsx";
import { Strips } from "../timeline/Strips.tsx";

function Verdict({ report }: { report: Explanation | Failure }) {
  if (!report.ok) return <Diagnostics label="Errors in the number" items={report.errors} />;
  return (
    <>
      <p class={report.correct ? "good" : undefined}>{report.verdict}</p>
      {report.matches.map(({ id, explanation, schedule }) => (
        <div class="match" key={id}>
          <p>
            <code>{id}</code> {explanation}
          </p>
          <Strips report={report} name="Misread" schedule={schedule} />
        </div>
      ))}
      {!report.correct && (
        <p>
          The right answer is <b>{plainTotal(report.bestReturn)}</b>.
        </p>
      )}
    </>
  );
}

function Lessons() {
  const lessons = useSignal<Lesson[]>([]);
  useEffect(() => {
    ask("lessons").then((all) => {
      lessons.value = all;
    }, reportBreakdown);
  }, []);
  const load = ({ input, wrong }: Lesson) => {
    replaceText(input, PUZZLE_RULES);
    printedNumber.value = plainTotal(wrong);
  };
  return (
    <fieldset>
      <legend>Or load a small table on which a mistake shows</legend>
      <div class="row">
        {lessons.value.map((lesson) => (
          <button
            type="button"
            class="chip"
            key={lesson.id}
            title={lesson.explanation}
            onClick={() => load(lesson)}
          >
            {lesson.id}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function Why({ solvable }: { solvable: boolean }) {
  const report = solvable && printedNumber.value.trim() && explained.latest.value;
  return (
    <>
      <label>
        My program printed
        <input
          type="text"
          autocomplete="off"
          value={printedNumber.value}
          onInput={(event) => {
            printedNumber.value = event.currentTarget.value;
          }}
        />
      </label>
      <div class="verdict" aria-live="polite" aria-busy={!!report && !explained.current.value}>
        {report && <Verdict report={report} />}
        {!solvable && <p class="aside">This needs a table that has an answer.</p>}
      </div>
      <Lessons />
    </>
  );
}
