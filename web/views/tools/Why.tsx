// "My program printed …": names the misreadings that give the user's number.

import { useEffect, useRef } from "preact/hooks";
import { openExample } from "../../app/session.ts";
import { type Explanation, type Failure, plainTotal, type Solution } from "../../engine/index.ts";
import { changeEntries, entries, printed } from "../../state/inputs.ts";
import { examples, explained } from "../../state/tools.ts";
import { ChangedSettings } from "../ChangedSettings.tsx";
import { Diagnostics } from "../Diagnostics.tsx";
import { ExampleMark } from "../ExampleMark.tsx";
import { Strips } from "../timeline/Strips.tsx";
import "./Why.css";

function Verdict({ solution, report }: { solution: Solution; report: Explanation | Failure }) {
  if (!report.ok) return <Diagnostics label="Errors in the number" items={report.errors} />;
  return (
    <>
      <p class={report.wrongForm ? "bad" : report.correct ? "good" : undefined}>{report.verdict}</p>
      {report.matches.map((match) => (
        <div class="match" key={match.id}>
          <p>
            <b>{match.title}.</b> {match.explanation}
          </p>
          <Strips solution={solution} name="Misread" schedule={match.schedule} />
          {entries.value.example?.title !== match.title && (
            <button
              type="button"
              class="link"
              onClick={() => openExample(match.title, match.example.input, "")}
            >
              Load a small table that would confirm it
            </button>
          )}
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

function Examples() {
  const all = examples.latest.value ?? [];
  const shown = all.find(({ title }) => title === entries.value.example?.title);
  return (
    <>
      {shown && (
        <p>
          Run your program on this table. If it prints <b>{shown.example.wrong}</b>, it makes this
          mistake.
        </p>
      )}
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
    </>
  );
}

export function Why({ solution }: { solution: Solution | undefined }) {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  const report = solution && printed.value.trim() && explained.latest.value;
  return (
    <>
      <label>
        My program printed
        <input
          type="text"
          ref={field}
          autocomplete="off"
          value={printed.value}
          onInput={(event) => changeEntries({ printed: event.currentTarget.value })}
        />
      </label>
      <div class="verdict" aria-live="polite" aria-busy={!!report && !explained.current.value}>
        {report && <Verdict solution={solution} report={report} />}
        {report && <ChangedSettings />}
        {!solution && <p class="aside">This needs a table that has an answer.</p>}
      </div>
      <ExampleMark />
      <Examples />
    </>
  );
}
