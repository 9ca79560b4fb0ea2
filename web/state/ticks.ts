// Which products are ticked. Links and saved work hold their names, which a join may change.
import type { Product } from "../engine/index.ts";

/** The setting for these ticks: null if they are the reader's own choice. */
export function choiceOf(
  products: Product[],
  isTicked: (product: Product, at: number) => boolean,
): string[] | null {
  const usual = products.every((each, at) => isTicked(each, at) === each.inPlayByDefault);
  return usual && products.some(isTicked)
    ? null
    : products.filter(isTicked).map(({ name }) => name);
}

/**
 * Files keep their columns in order, and new ones come last. So a tick goes by its place. A new
 * column is ticked only if it brings no further currency.
 */
export function carryTicks(kept: Product[], after: Product[]): string[] | null {
  const used = kept.flatMap(({ inPlay, currency }) => (inPlay && currency) || []);
  const fits = ({ currency, inPlayByDefault, goesWithCurrency }: Product) =>
    currency && used.length === 0
      ? inPlayByDefault
      : goesWithCurrency && ["", ...used].includes(currency);
  // An answer to the question of currencies goes with the last product in that currency.
  const held = kept.map((each) =>
    each.currency && !each.inPlayByDefault && !used[0] ? undefined : each,
  );
  return choiceOf(after, (each, at) => held[at]?.inPlay ?? fits(each));
}

/** Of one file, those in play by choice: ticked though left out, or where most others are not. */
export function pickedOut(products: Product[], isTicked: (product: Product) => boolean): string[] {
  const usual = products.filter(({ leftOutAs }) => !leftOutAs);
  const few = 2 * usual.filter(isTicked).length <= usual.length;
  return products
    .filter((each) => isTicked(each) && (few || each.leftOutAs))
    .map(({ name }) => name);
}
