// The choice of the products in play.
import { useSignal } from "@preact/signals";
import type { Report } from "../../engine/index.ts";
import { changeSettings, settings } from "../../state/inputs.ts";
import "./Products.css";

export function Products({ report }: { report: Report }) {
  const filter = useSignal("");
  const { allProducts: all = [], leftOut = [] } = report;
  const reasons = new Map(leftOut.map(({ product, reason }) => [product, reason]));
  const usual = all.filter((name) => !reasons.has(name));
  const chosen = new Set(settings.value.products ?? usual);
  const toggle = (name: string) => {
    const names = all.filter((each) => chosen.has(each) !== (each === name));
    changeSettings({ products: names.join("\n") === usual.join("\n") ? null : names });
  };
  const many = all.length > 8;
  const shown = all.filter(
    (name) => !many || name.toLowerCase().includes(filter.value.toLowerCase()),
  );
  return (
    <fieldset class="products">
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
          <label class="check" key={name}>
            <input type="checkbox" checked={chosen.has(name)} onChange={() => toggle(name)} />
            <span>
              {name}
              {reasons.has(name) && <small class="aside"> {reasons.get(name)}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
