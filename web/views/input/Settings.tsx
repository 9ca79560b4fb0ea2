// The monthly amount, the lock-in, the decimal mark and the choice of products.
import { useSignal } from "@preact/signals";
import {
  changeSettings,
  PUZZLE_RULES,
  settings,
  type Settings as Values,
} from "../../state/inputs.ts";
import { solved } from "../../state/results.ts";
import { counted, money } from "../format.ts";

/** The settings that differ from the puzzle's rules, in words. */
export function departures(): string[] {
  const { amount, lockIn, products, decimal } = settings.value;
  const differs = (key: "amount" | "lockIn") =>
    Number(settings.value[key]) !== Number(PUZZLE_RULES[key]);
  return [
    differs("amount") && `${money(Number(amount))} a month`,
    differs("lockIn") && `lock-in of ${counted(Number(lockIn), "month")}`,
    products && `${counted(products.length, "product")} chosen`,
    decimal && `decimal ${decimal}`,
  ].filter((words) => typeof words === "string");
}

function Products({ all }: { all: string[] }) {
  const filter = useSignal("");
  const chosen = new Set(settings.value.products ?? all);
  const toggle = (name: string) => {
    const names = all.filter((each) => chosen.has(each) !== (each === name));
    changeSettings({ products: names.length === all.length ? null : names });
  };
  const many = all.length > 8;
  const shown = all.filter(
    (name) => !many || name.toLowerCase().includes(filter.value.toLowerCase()),
  );
  return (
    <fieldset>
      <legend>Products</legend>
      {many && (
        <div class="row">
          <input
            type="search"
            aria-label="Find a product"
            placeholder="Find a product"
            value={filter.value}
            onInput={(event) => {
              filter.value = event.currentTarget.value;
            }}
          />
          <button type="button" onClick={() => changeSettings({ products: null })}>
            All
          </button>
          <button type="button" onClick={() => changeSettings({ products: [] })}>
            None
          </button>
        </div>
      )}
      <div class="choices">
        {shown.map((name) => (
          <label key={name} title={name}>
            <input type="checkbox" checked={chosen.has(name)} onChange={() => toggle(name)} />
            <span>{name}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Settings() {
  const { amount, lockIn, decimal } = settings.value;
  const changed = departures().length > 0;
  const all = solved.latest.value?.report.allProducts;
  return (
    <details class="card settings">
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
        {all && <Products all={all} />}
      </div>
    </details>
  );
}
