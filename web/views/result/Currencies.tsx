// The question of which currency to use. It stays once it is answered, so that the answer can change.
import { changeSettings } from "../../editor/editor.ts";
import { currenciesOf, currenciesOnOffer, productsIn } from "../../engine/index.ts";
import { settings } from "../../state/inputs.ts";
import { solved } from "../../state/results.ts";

export function Currencies() {
  const products = solved.latest.value?.contents?.products ?? [];
  const offered = currenciesOnOffer(products);
  const isSettled =
    !settings.value.products && products.some(({ inPlayByDefault }) => inPlayByDefault);
  if (offered.length < 2 || isSettled) return null;
  const used = currenciesOf(products.filter(({ inPlay }) => inPlay));
  const button = (name: string, currency?: string) => {
    const chosen = productsIn(products, currency);
    return (
      <button
        type="button"
        key={name}
        aria-pressed={used.join() === currenciesOf(chosen).join()}
        onClick={() => changeSettings({ products: chosen.map(({ name }) => name) })}
      >
        {name}
      </button>
    );
  };
  return (
    <fieldset class="currencies screen-only">
      <legend>The table names several currencies, and none is converted.</legend>
      <div class="row">
        {offered.map((currency) => button(`Use ${currency}`, currency))}
        {button("Use all, as if in one currency")}
      </div>
    </fieldset>
  );
}
