// The right-hand side: the answer and all that explains it, or what stands in its way.

import { useRef } from "preact/hooks";
import { text } from "../../state/inputs.ts";
import { solved } from "../../state/results.ts";
import { breakdown } from "../../state/track.ts";
import { Timeline } from "../timeline/Timeline.tsx";
import { Tools } from "../tools/Tools.tsx";
import { Answer } from "./Answer.tsx";
import { Method } from "./Method.tsx";
import { Months } from "./Months.tsx";
import { Problems } from "./Problems.tsx";
import { Schedule } from "./Schedule.tsx";
import "./Result.css";

export function Result() {
  const empty = text.value === "";
  const latest = breakdown.value || empty ? undefined : solved.latest.value;
  const picture = latest?.details ? latest : undefined;
  const output = useRef<HTMLOutputElement>(null);
  const timeline = useRef<HTMLDivElement>(null);
  const cursor = useRef<HTMLDivElement>(null);
  const showTimeline = () => {
    timeline.current?.scrollIntoView({ block: "nearest" });
    cursor.current?.focus({ preventScroll: true });
  };
  const stale = !solved.current.value && !breakdown.value;
  return (
    <section class="result" aria-label="Result">
      <div class="card overview">
        <Answer outputRef={output} picture={picture} stale={stale} />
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
          {latest?.report.ok === false && (
            <Problems
              report={latest.report}
              stale={stale}
              onMended={() => output.current?.focus()}
            />
          )}
        </div>
        {empty && (
          <p class="empty">Paste a table anywhere on this page, and its answer appears here.</p>
        )}
        <div ref={timeline}>
          {picture && <Timeline cursorRef={cursor} picture={picture} stale={stale} />}
        </div>
      </div>
      {picture && <Schedule picture={picture} stale={stale} onZoom={showTimeline} />}
      {picture && <Months picture={picture} stale={stale} />}
      <Method />
      <Tools picture={picture} />
    </section>
  );
}
