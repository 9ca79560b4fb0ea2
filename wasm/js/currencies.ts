// The answers to the question of which currency to use.
import type { Product } from "#engine";

export const currenciesOf = (products: Product[]): string[] =>
  [...new Set(products.map(({ currency }) => currency))].filter(Boolean);

export const currenciesOnOffer = (products: Product[]): string[] =>
  currenciesOf(products.filter((each) => each.goesWithCurrency));

/**
 * The products in that currency, or without one in any, and all that name none. Once any are in
 * play, the ticks hold, except within a currency that has none.
 */
export function productsIn(products: Product[], wanted?: string): Product[] {
  const inPlay = new Set(products.flatMap((each) => (each.inPlay ? [each.currency, ""] : [])));
  return products
    .filter(({ currency }) => !wanted || !currency || currency === wanted)
    .filter((each) => (inPlay.has(each.currency) ? each.inPlay : each.goesWithCurrency));
}
