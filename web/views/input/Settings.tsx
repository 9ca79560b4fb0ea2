// The monthly amount, the lock-in, the decimal mark and the choice of products.
import {
  changeSettings,
  PUZZLE_RULES,
  settings,
  type Settings as Values,
} from "../../state/inputs.ts";
import { solved } from "../../state/results.ts";
import { departures } from "../departures.ts";
import { Products } from "./Products.tsx";
import "./Settings.css";

export function Settings() {
  const { amount, lockIn, decimal } = settings.value;
  const changed = departures().length > 0;
  const report = solved.latest.value?.report;
  return (
    <details class="card settings screen-only">
      <summary>
        Settings{" "}
        <span class={changed ? "badge changed" : "aside"}>
          {changed ? "Not the puzzle's rules" : "The puzzle's rules"}
        </span>
      </summary>
      <div class="body">
        <div class="fields">
          <label>
            Monthly amount
            <input
              type="number"
              min="0"
              step="any"
              value={amount}
              onInput={(event) => changeSettings({ amount: event.currentTarget.value })}
            />
          </label>
          <label>
            Lock-in (months)
            <input
              type="number"
              min="1"
              value={lockIn}
              onInput={(event) => changeSettings({ lockIn: event.currentTarget.value })}
            />
          </label>
          <label>
            Decimal mark
            <select
              value={decimal ?? ""}
              onChange={(event) =>
                changeSettings({
                  decimal: (event.currentTarget.value || null) as Values["decimal"],
                })
              }
            >
              <option value="">Automatic</option>
              <option value="point">Point</option>
              <option value="comma">Comma</option>
            </select>
          </label>
        </div>
        <button type="button" aria-disabled={!changed} onClick={() => changeSettings(PUZZLE_RULES)}>
          Reset to the puzzle's rules
        </button>
        {report?.allProducts && <Products report={report} />}
      </div>
    </details>
  );
}
