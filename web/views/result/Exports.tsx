// The ways to take the schedule away.
import type { Success } from "../../engine/index.ts";
import { copy, download } from "../share.ts";
import { csvOf } from "./csv.ts";

export function Exports({ report, stale }: { report: Success; stale: boolean }) {
  const json = () => `${JSON.stringify(report, null, 2)}\n`;
  const actions = {
    "Copy CSV": () => copy(csvOf(report), "Schedule copied."),
    // The byte-order mark tells Excel that the file is UTF-8.
    "Download CSV": () => download("schedule.csv", "text/csv", `\ufeff${csvOf(report)}`),
    "Copy JSON": () => copy(json(), "Report copied."),
    "Download JSON": () => download("report.json", "application/json", json()),
  };
  return (
    <div class="exports push">
      {Object.entries(actions).map(([name, act]) => (
        <button type="button" class="quiet" key={name} disabled={stale} onClick={act}>
          {name}
        </button>
      ))}
    </div>
  );
}
