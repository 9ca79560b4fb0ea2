// The work that other tables have replaced. One click brings it back.

import { replaceWork } from "../../editor/editor.ts";
import { clearRecent, recent } from "../../storage/currentWork.ts";
import type { Saved } from "../../storage/format.ts";
import { changedSettingsIn } from "../ChangedSettings.tsx";
import { money } from "../format.ts";
import "./Recent.css";

/** What tells apart two pieces with one summary. */
function particularsOf({ savedAt, settings, plan, printed }: Saved): string {
  const when = new Date(savedAt).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const entered = [plan && "with a plan", printed && `printed ${printed}`];
  return [when, ...changedSettingsIn(settings), ...entered].filter(Boolean).join(" · ");
}

export function Recent() {
  if (recent.value.length === 0) return null;
  return (
    <details class="card drawer recent screen-only" name="drawer">
      <summary>
        Recent <span class="aside">{recent.value.length}</span>
      </summary>
      <div class="body">
        <ul aria-label="Recent">
          {recent.value.map((work) => (
            <li key={work.id}>
              <button type="button" onClick={() => replaceWork(work)}>
                <span>
                  {work.summary.replace(/ · sold .*/, "")}{" "}
                  <small class="aside">{particularsOf(work)}</small>
                </span>{" "}
                <b>{work.bestReturn === undefined ? "not solved" : money(work.bestReturn)}</b>
              </button>
            </li>
          ))}
        </ul>
        <button type="button" onClick={clearRecent}>
          Clear the list
        </button>
      </div>
    </details>
  );
}
