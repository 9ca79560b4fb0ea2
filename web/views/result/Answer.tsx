// The best return, and the figures around it.
import { percent, plainTotal, type Solution } from "../../engine/index.ts";
import { ChangedSettings } from "../ChangedSettings.tsx";
import { money } from "../format.ts";
import { copy } from "../share.ts";
import { showTools } from "../tools/Tools.tsx";
import { Comparison } from "./Comparison.tsx";
import "./Answer.css";

export function Answer({ solution, stale }: { solution: Solution | undefined; stale: boolean }) {
  const report = solution?.report;
  const figure = report ? money(report.bestReturn) : "";
  return (
    <div class="answer">
      <div class="headline">
        <div class="row">
          <h2 id="best-return">Best return</h2>
          {report && (
            <button
              type="button"
              class="quiet"
              disabled={stale}
              aria-label="Copy the best return"
              onClick={() => copy(plainTotal(report.bestReturn), "Number copied.")}
            >
              Copy
            </button>
          )}
          {stale && <span class="working">Working…</span>}
        </div>
        <output
          tabIndex={-1}
          aria-labelledby="best-return"
          aria-busy={stale}
          style={{ "--length": figure.length }}
        >
          {figure}
        </output>
        {solution && report && (
          <dl aria-busy={stale}>
            <div>
              <dt>Paid in</dt>
              <dd>{money(report.invested)}</dd>
            </div>
            <div>
              <dt>Profit</dt>
              <dd>{money(report.bestReturn - report.invested)}</dd>
            </div>
            {solution.contents.realPrices && (
              <div>
                <dt>Yearly rate</dt>
                <dd>{percent(report.yearlyRate ?? 0)}</dd>
              </div>
            )}
          </dl>
        )}
        <ChangedSettings />
        {solution?.contents.realPrices === false && (
          <p class="aside lead screen-only">
            <button type="button" class="link" onClick={showTools}>
              Does your program disagree?
            </button>
          </p>
        )}
        {solution?.contents.realPrices && (
          <p class="aside">
            This is the best in hindsight, not a forecast: no fees, dividends only where the prices
            hold them, and all prices taken to be in one currency. The yearly rate is the interest
            that a savings account would need to turn the same payments into this sum.
          </p>
        )}
      </div>
      {solution && <Comparison solution={solution} stale={stale} />}
    </div>
  );
}
