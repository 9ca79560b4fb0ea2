// "Check my plan": whether the user's plan is legal, and what it earns.
import { useRef } from "preact/hooks";
import type { Diagnostic, Picture, PlanCheck } from "../../engine/index.ts";
import { planText } from "../../state/inputs.ts";
import { checked } from "../../state/tools.ts";
import { Diagnostics } from "../Diagnostics.tsx";
import { money } from "../format.ts";
import { Strips } from "../timeline/Strips.tsx";

function Verdict({ picture, report }: { picture: Picture; report: PlanCheck }) {
  if (report.planReturn === null) {
    return (
      <>
        <p class="bad">This plan is not legal.</p>
        {report.violations.map(({ message }) => (
          <p key={message}>{message}</p>
        ))}
      </>
    );
  }
  return (
    <>
      <p>
        <span class="good">This plan is legal.</span> It returns <b>{money(report.planReturn)}</b>,{" "}
        {report.shortfall ? `${money(report.shortfall)} short of the best.` : "which is the best."}
      </p>
      <Strips picture={picture} name="Your plan" schedule={report.planSchedule} />
    </>
  );
}

export function Check({ picture }: { picture: Picture | undefined }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const result = picture && planText.value.trim() && checked.latest.value;
  const startFromBest = () => {
    const lines = picture?.report.schedule.map(
      (run) => `${run.product} ${run.lastMonth - run.firstMonth + 1}\n`,
    );
    planText.value = lines?.join("") ?? "";
  };
  const select = ({ line = 1, column = 1, length = 0 }: Diagnostic) => {
    const above = planText.value.split("\n", line - 1);
    const start = above.join("").length + above.length + column - 1;
    field.current?.focus();
    field.current?.setSelectionRange(start, start + length);
  };
  return (
    <>
      <label>
        My plan: one run a line, as a name and its months
        <textarea
          ref={field}
          rows={4}
          spellcheck={false}
          placeholder={"gold 18\nsilver 15\ngold 3"}
          value={planText.value}
          onInput={(event) => {
            planText.value = event.currentTarget.value;
          }}
        />
      </label>
      <button type="button" disabled={!picture} onClick={startFromBest}>
        Start from the best plan
      </button>
      <div class="verdict" aria-live="polite" aria-busy={!!result && !checked.current.value}>
        {result &&
          (result.ok ? (
            <Verdict picture={picture} report={result} />
          ) : (
            <Diagnostics label="Errors in the plan" items={result.errors} onChoose={select} />
          ))}
        {!picture && <p class="aside">This needs a table that has an answer.</p>}
      </div>
    </>
  );
}
