// The right-hand side: the answer and all that explains it, or what stands in its way.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { text } from "../../state/inputs.ts";
import { solved } from "../../state/results.ts";
import { engineFailure } from "../../state/track.ts";
import { Timeline } from "../timeline/Timeline.tsx";
import { Tools } from "../tools/Tools.tsx";
import { Answer } from "./Answer.tsx";
import { Currencies } from "./Currencies.tsx";
import { Method } from "./Method.tsx";
import { Months } from "./Months.tsx";
import { EngineFailure, Problems } from "./Problems.tsx";
import { Schedule } from "./Schedule.tsx";
import "./Result.css";

export function Result({ productList }: { productList: ComponentChildren }) {
  const empty = text.value === "";
  const latest = engineFailure.value || empty ? undefined : solved.latest.value;
  const solution = latest?.details ? latest : undefined;
  const timeline = useRef<HTMLDivElement>(null);
  const cursor = useRef<HTMLDivElement>(null);
  const showTimeline = () => {
    timeline.current?.scrollIntoView({ block: "nearest" });
    cursor.current?.focus({ preventScroll: true });
  };
  const stale = !solved.current.value && !engineFailure.value;
  return (
    <section class="result" aria-label="Result">
      <div class="card overview">
        <Answer solution={solution} stale={stale} />
        <div role="alert">
          {engineFailure.value && <EngineFailure cause={engineFailure.value} />}
          {latest?.report.ok === false && <Problems report={latest.report} stale={stale} />}
        </div>
        {latest && <Currencies />}
        {empty && (
          <p class="empty">Paste a table anywhere on this page, and its answer appears here.</p>
        )}
        <div ref={timeline}>
          {solution && <Timeline cursorRef={cursor} solution={solution} stale={stale} />}
        </div>
      </div>
      {productList}
      {solution && <Schedule solution={solution} stale={stale} onZoom={showTimeline} />}
      {solution && <Months solution={solution} stale={stale} />}
      <Method />
      <Tools solution={solution} />
    </section>
  );
}
