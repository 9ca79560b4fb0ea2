// Which products are ticked. Links and saved work hold their names, which a join may change.
import type { Product } from "../engine/index.ts";

/** The setting for these ticks: null if they are the reader's own choice, and it asks nothing. */
export function choiceOf(
  products: Product[],
  isTicked: (product: Product, at: number) => boolean,
): string[] | null {
  const isDefault = products.every(
    (each, at) => isTicked(each, at) === each.inPlayByDefault && !each.inQuestion,
  );
  const names = products.filter(isTicked).map(({ name }) => name);
  return isDefault && names.length > 0 ? null : names;
}

/**
 * Files keep their columns in order, and new ones come last. So a tick goes by its place. A new
 * column is ticked only if it brings no further currency, and is not asked about.
 */
export function carryTicks(kept: Product[], after: Product[]): string[] | null {
  const used = kept.flatMap(({ inPlay, currency }) => (inPlay && currency) || []);
  return choiceOf(after, (each, at) => {
    const old = kept[at];
    // Choose pounds and remove the only file in pounds: the dollars that gave way come back.
    const gaveWay = old?.currency && !old.inPlayByDefault && used.length === 0;
    if (old && !gaveWay) return old.inPlay;
    if (each.currency && used.length === 0) return each.inPlayByDefault;
    return each.goesWithCurrency && !each.inQuestion && ["", ...used].includes(each.currency);
  });
}

/** Of one file, those in play by choice: ticked though left out, or where most others are not. */
export function pickedOut(products: Product[], isTicked: (product: Product) => boolean): string[] {
  const usual = products.filter(({ leftOutAs }) => !leftOutAs);
  const few = 2 * usual.filter(isTicked).length <= usual.length;
  return products
    .filter((each) => isTicked(each) && (few || each.leftOutAs))
    .map(({ name }) => name);
}
