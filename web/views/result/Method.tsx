// The rules in full and the recurrence, since a hosted page has no docs beside it.
import program from "../../../docs/invest.cpp?raw";
import { copy } from "../share.ts";

// Narrow enough for a phone.
const RECURRENCE = `value[t][j] =
  2520 / price[t][j] * buyBack[j]

best[0] = 0
held[t][j] = max(
  held[t-1][j] + value[t][j],
  best[t-15] + value[t-14][j]
             + … + value[t][j])
best[t] = max over j of held[t][j]`;

export function Method() {
  return (
    <details class="card">
      <summary>How it is solved</summary>
      <div class="body">
        <p>
          In the puzzle, $2,520 a month buys exactly one product. A <i>run</i> is a stretch of
          months with one product. Every run but the last lasts at least 15 months, the{" "}
          <i>lock-in</i>; the last may be any length, and a product may come back. Nothing is sold
          at a switch. At the end, every unit is sold at its <i>buy-back</i> price, and the answer
          is the total received.
        </p>
        <p>
          Let <code>best[t]</code> be the largest total for months 1 to t in which every run lasts
          the lock-in, and <code>held[t][j]</code> the same when the last run is of product j. Both
          are impossible for t from 1 to 14. After that, a run either goes on or has just lasted 15
          months:
        </p>
        <pre>{RECURRENCE}</pre>
        <p>
          To let the last run be short, add 14 months that yield nothing. For m months the answer is
          then <code>best[m+14]</code>. Of equally good plans, the one shown has the fewest
          switches. Other settings take the place of the puzzle's 2520 and 15.
        </p>
        <details class="fold">
          <summary>The whole program, in C++</summary>
          <p>It reads only the puzzle's format, and knows only the puzzle's rules.</p>
          <button
            type="button"
            class="screen-only"
            onClick={() => copy(program, "Program copied.")}
          >
            Copy the program
          </button>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <pre class="program" tabIndex={0}>
            {program}
          </pre>
        </details>
      </div>
    </details>
  );
}
