// "My program printed …": names the misreadings that give the user's number.

import {
  type Example,
  type Explanation,
  type Failure,
  type Picture,
  plainTotal,
} from "../../engine/index.ts";
import { enter, printed } from "../../state/inputs.ts";
import { examples, explained } from "../../state/tools.ts";
import { openExample } from "../../storage/session.ts";
import { Departures } from "../Departures.tsx";
import { Diagnostics } from "../Diagnostics.tsx";
import { ExampleMark } from "../ExampleMark.tsx";
import { Strips } from "../timeline/Strips.tsx";
import "./Why.css";

function Verdict({ picture, report }: { picture: Picture; report: Explanation | Failure }) {
  if (!report.ok) return <Diagnostics label="Errors in the number" items={report.errors} />;
  return (
    <>
      <p class={report.correct ? "good" : undefined}>{report.verdict}</p>
      {report.matches.map(({ id, explanation, schedule }) => (
        <div class="match" key={id}>
          <p>
            <code>{id}</code> {explanation}
          </p>
          <Strips picture={picture} name="Misread" schedule={schedule} />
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
  const load = ({ id, input, wrong }: Example) => openExample(id, input, plainTotal(wrong));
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
            {example.id}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function Why({ picture }: { picture: Picture | undefined }) {
  const report = picture && printed.value.trim() && explained.latest.value;
  return (
    <>
      <label>
        My program printed
        <input
          type="text"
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
