// The monthly amount, the lock-in, the period and the decimal mark; and the puzzle's products.
import { fieldOfWork } from "../../app/undoKeys.ts";
import { changeSettings } from "../../editor/editor.ts";
import { settings, tableId, type Settings as Values } from "../../state/inputs.ts";
import { hasProductList, realPrices, solved } from "../../state/results.ts";
import { changedSettings } from "../ChangedSettings.tsx";
import { Products } from "./Products.tsx";
import "./Settings.css";

interface FieldProps {
  name: "amount" | "lockIn" | "from" | "to";
  label: string;
  example?: string;
}

/** A text field: one for numbers changes under the mouse wheel, and drops a comma in silence. */
function Field({ name, label, example }: FieldProps) {
  return (
    <label>
      {label}
      <input
        type="text"
        inputMode={example ? "text" : "decimal"}
        placeholder={example}
        autocomplete="off"
        value={settings.value[name]}
        {...fieldOfWork((typed) => ({ settings: { ...settings.value, [name]: typed } }))}
      />
    </label>
  );
}

export function Settings() {
  const changed = !realPrices.value && changedSettings.value.length > 0;
  const rules = changed ? "Not the puzzle's rules" : "The puzzle's rules";
  const report = solved.latest.value?.report;
  const schedule = report?.ok ? report.schedule : [];
  const first = schedule[0]?.firstDate ?? "first month";
  const last = schedule.at(-1)?.lastDate ?? "last month";
  return (
    <details class="card drawer screen-only">
      <summary>
        Settings{" "}
        <span class={changed ? "badge changed" : "aside"}>
          {realPrices.value ? "Amount, lock-in, period" : rules}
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
          <Field name="from" label="From" example={first} />
          <Field name="to" label="To" example={last} />
        </div>
        {!hasProductList.value && <Products key={tableId.value} />}
      </div>
    </details>
  );
}
