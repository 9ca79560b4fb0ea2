// The monthly amount, the lock-in, the decimal mark and the choice of products.
import {
  changeSettings,
  generation,
  settings,
  type Settings as Values,
} from "../../state/inputs.ts";
import { solved } from "../../state/results.ts";
import { departures } from "../Departures.tsx";
import { Products } from "./Products.tsx";
import "./Settings.css";

/** A text field: one for numbers changes under the mouse wheel, and drops a comma in silence. */
function Field({ name, label }: { name: "amount" | "lockIn"; label: string }) {
  return (
    <label>
      {label}
      <input
        type="text"
        inputMode="decimal"
        autocomplete="off"
        value={settings.value[name]}
        onInput={(event) => changeSettings({ [name]: event.currentTarget.value })}
      />
    </label>
  );
}

export function Settings() {
  const changed = departures().length > 0;
  const report = solved.latest.value?.report;
  return (
    <details class="card drawer screen-only" name="drawer">
      <summary>
        Settings{" "}
        <span class={changed ? "badge changed" : "aside"}>
          {changed ? "Not the puzzle's rules" : "The puzzle's rules"}
        </span>
      </summary>
      <div class="body">
        <div class="fields">
          <Field name="amount" label="Monthly amount" />
          <Field name="lockIn" label="Lock-in (months)" />
          <label>
            Decimal mark
            <select
              value={settings.value.decimal ?? ""}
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
        {report?.allProducts && <Products key={generation.value} report={report} />}
      </div>
    </details>
  );
}
