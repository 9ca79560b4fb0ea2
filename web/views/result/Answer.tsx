// The best return, and the figures around it.
import type { Ref } from "preact";
import { type Picture, plainTotal } from "../../engine/index.ts";
import { Departures } from "../Departures.tsx";
import { money, percent } from "../format.ts";
import { copy } from "../share.ts";
import { Comparison } from "./Comparison.tsx";
import "./Answer.css";

interface Props {
  picture: Picture | undefined;
  stale: boolean;
  outputRef: Ref<HTMLOutputElement>;
}

export function Answer({ picture, stale, outputRef }: Props) {
  const report = picture?.report;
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
          ref={outputRef}
          tabIndex={-1}
          aria-labelledby="best-return"
          aria-busy={stale}
          style={{ "--length": figure.length }}
        >
          {figure}
        </output>
        {picture && report && (
          <dl aria-busy={stale}>
            <div>
              <dt>Paid in</dt>
              <dd>{money(report.invested)}</dd>
            </div>
            <div>
              <dt>Profit</dt>
              <dd>{money(report.bestReturn - report.invested)}</dd>
            </div>
            {picture.details.real && (
              <div>
                <dt>Yearly rate</dt>
                <dd>{percent(picture.details.yearlyRate)}</dd>
              </div>
            )}
          </dl>
        )}
        <Departures />
        {picture?.details.start !== undefined && (
          <p class="aside">This is the best in hindsight, not a forecast.</p>
        )}
      </div>
      {picture && <Comparison picture={picture} stale={stale} />}
    </div>
  );
}
