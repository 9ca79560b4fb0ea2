// The best return, and the figures around it.
import { plainTotal } from "../../../wasm/js/format.ts";
import type { Success } from "../../../wasm/js/index.ts";
import { copy } from "./csv.ts";
import { picture } from "../../state/results.ts";
import { Comparison } from "./Comparison.tsx";
import { money, startOf } from "../format.ts";
import { departures } from "../input/Settings.tsx";

export function Answer({ report, stale }: { report: Success | undefined; stale: boolean }) {
  const figure = report ? money(report.bestReturn) : "";
  const changed = departures();
  return (
    <div class="answer">
      <div class="headline">
        <div class="row">
          <h2 id="best-return">Best return</h2>
          {stale && <span class="working">Working…</span>}
          {report && !stale && (
            <button
              type="button"
              class="quiet"
              aria-label="Copy the best return"
              onClick={() => copy(plainTotal(report.bestReturn), "Number copied.")}
            >
              Copy
            </button>
          )}
        </div>
        <output
          tabIndex={-1}
          aria-labelledby="best-return"
          aria-busy={stale}
          style={{ "--length": figure.length }}
        >
          {figure}
        </output>
        {report && (
          <dl aria-busy={stale}>
            <div>
              <dt>Paid in</dt>
              <dd>{money(report.invested)}</dd>
            </div>
            <div>
              <dt>Profit</dt>
              <dd>{money(report.bestReturn - report.invested)}</dd>
            </div>
          </dl>
        )}
        {changed.length > 0 && <p class="badge changed">With {changed.join(", ")}</p>}
        {report && startOf(report) !== undefined && (
          <p class="aside">This is the best in hindsight, not a forecast.</p>
        )}
      </div>
      {report && picture.latest.value && (
        <Comparison picture={picture.latest.value} stale={!picture.current.value} />
      )}
    </div>
  );
}
