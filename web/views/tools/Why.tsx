// "My program printed …": names the misreadings that give the user's number.

import { useEffect, useRef } from "preact/hooks";
import {
  type Example,
  type Explanation,
  type Failure,
  type Picture,
  plainTotal,
} from "../../engine/index.ts";
import { enter, entries, printed } from "../../state/inputs.ts";
import { examples, explained } from "../../state/tools.ts";
import { openExample } from "../../storage/session.ts";
import { Departures } from "../Departures.tsx";
import { Diagnostics } from "../Diagnostics.tsx";
import { ExampleMark } from "../ExampleMark.tsx";
import { Strips } from "../timeline/Strips.tsx";
import "./Why.css";

const load = ({ title, example }: Example): void =>
  openExample(title, example.input, plainTotal(example.wrong));

function Verdict({ picture, report }: { picture: Picture; report: Explanation | Failure }) {
  if (!report.ok) return <Diagnostics label="Errors in the number" items={report.errors} />;
  return (
    <>
      <p class={report.wrongForm ? "bad" : report.correct ? "good" : undefined}>{report.verdict}</p>
      {report.matches.map((match) => (
        <div class="match" key={match.id}>
          <p>
            <b>{match.title}.</b> {match.explanation}
          </p>
          <Strips picture={picture} name="Misread" schedule={match.schedule} />
          {entries.value.example?.title === match.title ? (
            <p class="aside">
              If your program prints {match.example.wrong} for this table, it makes this mistake.
            </p>
          ) : (
            <button type="button" class="link" onClick={() => load(match)}>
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
  return (
    <fieldset>
      <legend>Or load a small table on which a mistake shows</legend>
      <div class="row">
        {examples.latest.value?.map((example) => (
          <button
            type="button"
            class="chip"
            key={example.id}
            title={example.explanation}
            onClick={() => load(example)}
          >
            {example.title}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function Why({ picture }: { picture: Picture | undefined }) {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  const report = picture && printed.value.trim() && explained.latest.value;
  return (
    <>
      <label>
        My program printed
        <input
          type="text"
          ref={field}
          autocomplete="off"
          value={printed.value}
          onInput={(event) => enter({ printed: event.currentTarget.value })}
        />
      </label>
      <div class="verdict" aria-live="polite" aria-busy={!!report && !explained.current.value}>
        {report && <Verdict picture={picture} report={report} />}
        {report && <Departures />}
        {!picture && <p class="aside">This needs a table that has an answer.</p>}
      </div>
      <ExampleMark />
      <Examples />
    </>
  );
}
