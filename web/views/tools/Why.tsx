// "My program printed …": names the misreadings that give the user's number.

import { useEffect, useRef } from "preact/hooks";
import { openExample } from "../../app/session.ts";
import { fieldOfWork } from "../../app/undoKeys.ts";
import { type Explanation, type Failure, plainTotal, type Solution } from "../../engine/index.ts";
import { entries, printed } from "../../state/inputs.ts";
import { examples, explained } from "../../state/tools.ts";
import { ChangedSettings, changedSettings } from "../ChangedSettings.tsx";
import { Diagnostics } from "../Diagnostics.tsx";
import { ExampleMark } from "../ExampleMark.tsx";
import { Strips } from "../timeline/Strips.tsx";
import { Verdict } from "./Verdict.tsx";

interface ExplainedProps {
  solution: Solution;
  report: Explanation | Failure;
  /** The button that loads a table goes away with the number, so the focus has to move on. */
  load: (title: string, table: string) => void;
}

function Explained({ solution, report, load }: ExplainedProps) {
  if (!report.ok) return <Diagnostics label="Errors in the number" items={report.errors} />;
  const { matches } = report;
  return (
    <>
      <p class={report.wrongForm ? "bad" : report.correct ? "good" : undefined}>{report.verdict}</p>
      {!report.correct && (
        <p>
          The right answer is <b>{plainTotal(report.bestReturn)}</b>.
        </p>
      )}
      {matches.length > 0 && (
        <p>
          {matches.length > 1 ? "These known mistakes give" : "This known mistake gives"} exactly
          your number. One table can rule a mistake out, but never prove it.
        </p>
      )}
      {matches.map((match) => (
        <div class="panel" key={match.id}>
          <p>
            <b>{match.title}.</b> {match.explanation}
          </p>
          <Strips solution={solution} name="Misread" schedule={match.schedule} />
          {entries.value.example?.title !== match.title && (
            <button
              type="button"
              class="link"
              onClick={() => load(match.title, match.example.input)}
            >
              Load a small table that can rule it out
            </button>
          )}
        </div>
      ))}
    </>
  );
}

function Examples() {
  const all = examples.latest.value ?? [];
  const shown = all.find(({ title }) => title === entries.value.example?.title);
  return (
    <>
      {shown && changedSettings.value.length === 0 && (
        <p>
          Run your program on this table. This mistake alone gives <b>{shown.example.wrong}</b>.
        </p>
      )}
      {all.length > 0 && (
        <fieldset>
          <legend>Or load a small table on which a mistake shows</legend>
          <div class="row">
            {all.map(({ id, title, explanation, example }) => (
              <button
                type="button"
                class="chip"
                key={id}
                title={explanation}
                onClick={() => openExample(title, example.input, plainTotal(example.wrong))}
              >
                {title}
              </button>
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}

export function Why({ solution }: { solution: Solution | undefined }) {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  const report = solution && printed.value.trim() && explained.latest.value;
  const load = (title: string, table: string) => {
    field.current?.focus({ preventScroll: true });
    openExample(title, table, "");
  };
  return (
    <>
      <label>
        My program printed
        <input
          type="text"
          ref={field}
          autocomplete="off"
          value={printed.value}
          {...fieldOfWork((typed) => ({ printed: typed }))}
        />
      </label>
      <Verdict of={report} busy={!explained.current.value}>
        {report && <Explained solution={solution} report={report} load={load} />}
        {report && <ChangedSettings />}
        {!solution && <p class="aside">This needs a table that has an answer.</p>}
      </Verdict>
      <ExampleMark />
      <Examples />
    </>
  );
}
