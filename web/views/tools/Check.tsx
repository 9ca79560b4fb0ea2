// "Check my plan": whether the user's plan is legal, and what it earns.
import { useRef } from "preact/hooks";
import { fieldOfWork } from "../../app/undoKeys.ts";
import { changeAsStep, replaceWork, undoEdit } from "../../editor/editor.ts";
import type { Diagnostic, PlanCheck, Solution } from "../../engine/index.ts";
import { plan, presentWork } from "../../state/inputs.ts";
import { showNotice } from "../../state/notice.ts";
import { checked } from "../../state/tools.ts";
import { ChangedSettings } from "../ChangedSettings.tsx";
import { Diagnostics } from "../Diagnostics.tsx";
import { money } from "../format.ts";
import { Strips } from "../timeline/Strips.tsx";
import { Verdict } from "./Verdict.tsx";

function Checked({ solution, report }: { solution: Solution; report: PlanCheck }) {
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
      <Strips solution={solution} name="Your plan" schedule={report.planSchedule} />
    </>
  );
}

export function Check({ solution }: { solution: Solution | undefined }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const result = solution && plan.value.trim() && checked.latest.value;
  const startFromBest = () => {
    const lines = solution?.report.schedule.map(
      (run) => `${run.product} ${run.lastMonth - run.firstMonth + 1}\n`,
    );
    const best = lines?.join("") ?? "";
    if (plan.value.trim() === "" || plan.value === best) return changeAsStep({ plan: best });
    // As a replacement, so that Undo and Recent can bring the user's plan back.
    replaceWork({ ...presentWork(), plan: best });
    showNotice({
      text: "Your own plan is kept in Recent.",
      action: { name: "Bring it back", act: undoEdit },
    });
  };
  const select = ({ line = 1, column = 1, length = 0 }: Diagnostic) => {
    const above = plan.value.split("\n", line - 1);
    const start = above.join("").length + above.length + column - 1;
    field.current?.focus();
    field.current?.setSelectionRange(start, start + length);
  };
  return (
    <>
      <label>
        My plan: each run as a name and its months
        <textarea
          ref={field}
          rows={4}
          spellcheck={false}
          placeholder={"gold 18\nsilver 19–33\ngold 3 months"}
          value={plan.value}
          {...fieldOfWork((typed) => ({ plan: typed }))}
        />
      </label>
      <div class="row">
        <button type="button" disabled={!solution} onClick={startFromBest}>
          Start from the best plan
        </button>
      </div>
      <Verdict of={result} busy={!checked.current.value}>
        {result &&
          (result.ok ? (
            <Checked solution={solution} report={result} />
          ) : (
            <Diagnostics label="Errors in the plan" items={result.errors} onChoose={select} />
          ))}
        {result && <ChangedSettings />}
        {!solution && <p class="aside">This needs a table that has an answer.</p>}
      </Verdict>
    </>
  );
}
