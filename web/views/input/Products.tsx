// The choice of the products in play.
import { useSignal } from "@preact/signals";
import { changeSettings, settings } from "../../state/inputs.ts";
import "./Products.css";

export function Products({ all }: { all: string[] }) {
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
          <label key={name} title={name}>
            <input type="checkbox" checked={chosen.has(name)} onChange={() => toggle(name)} />
            <span>{name}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
