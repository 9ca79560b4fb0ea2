// The right-hand side: the answer and all that explains it, or what stands in its way.
import { doc } from "../../state/inputs.ts";
import { breakdown, picture, solved } from "../../state/results.ts";
import { Answer } from "./Answer.tsx";
import { Months } from "./Months.tsx";
import { Problems } from "./Problems.tsx";
import { Schedule } from "./Schedule.tsx";
import { Timeline } from "../timeline/Timeline.tsx";
import { Tools } from "../tools/Tools.tsx";

export function Result() {
  const empty = doc.value?.length === 0;
  const report = breakdown.value || empty ? undefined : solved.latest.value?.report;
  const answer = report?.ok ? report : undefined;
  const shown = answer && picture.latest.value;
  const stale = !solved.current.value && !breakdown.value;
  return (
    <section class="result" aria-label="Result">
      <div class="card overview">
        <Answer report={answer} stale={stale} />
        <div role="alert">
          {breakdown.value && (
            <div class="problems">
              <h3>The solver stopped</h3>
              <p>
                It needs WebAssembly and a worker, and the browser reports: {breakdown.value}. Your
                text is kept, and the next edit tries again.
              </p>
            </div>
          )}
          {report?.ok === false && <Problems report={report} stale={stale} />}
        </div>
        {empty && (
          <p class="empty">Paste a table anywhere on this page, and its answer appears here.</p>
        )}
        {shown && <Timeline picture={shown} stale={!picture.current.value} />}
      </div>
      {answer && <Schedule report={answer} stale={stale} />}
      {shown && <Months picture={shown} stale={!picture.current.value} />}
      <Tools report={answer} />
    </section>
  );
}
