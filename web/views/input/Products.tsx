// One list of the products, grouped by file, with a search if they are many.
import { useSignal } from "@preact/signals";
import { changeSettings } from "../../editor/editor.ts";
import type { Product } from "../../engine/index.ts";
import { settings } from "../../state/inputs.ts";
import { hasProductList, solved } from "../../state/results.ts";
import { choiceOf, pickedOut } from "../../state/ticks.ts";
import { monthsOf } from "../format.ts";
import { FEW_PRODUCTS, FileGroup } from "./FileGroup.tsx";
import { useHeldStill } from "./useHeldStill.ts";
import "./Products.css";

export function Products() {
  const search = useSignal("");
  const { report, contents, details } = solved.latest.value ?? {};
  const { products = [], files = [] } = contents ?? {};
  const chosen = settings.value.products;
  // A tick shows at once. The engine also knows the other names that a link may hold.
  const isTicked = ({ name, inPlay, inPlayByDefault }: Product) =>
    solved.current.value ? inPlay : (chosen?.includes(name) ?? inPlayByDefault);
  const holdStill = useHeldStill(solved.current.value !== undefined);
  const picked = files.flatMap((_, index) =>
    pickedOut(
      products.filter(({ file }) => file === index),
      isTicked,
    ),
  );
  // No tick moves a row. It comes into view when its fold closes, or the search changes.
  const lastTick = useSignal<{ choice: string[] | null; inView: Set<string> }>();
  const inView = lastTick.value?.choice === chosen ? lastTick.value.inView : new Set(picked);
  const tick = (some: Product[], on: boolean, { target }: Event) => {
    const choice = choiceOf(products, (each) => (some.includes(each) ? on : isTicked(each)));
    holdStill(target as Element);
    lastTick.value = { choice, inView };
    changeSettings({ products: choice });
  };
  const settle = ({ target }: Event) => {
    if (!(target as HTMLDetailsElement).open) lastTick.value = undefined;
  };

  const wanted = search.value.trim().toLowerCase();
  const matches = products.filter(({ name }) => name.toLowerCase().includes(wanted));
  const usual = matches.filter(({ leftOutAs }) => !leftOutAs);
  const notes = report?.ok && hasProductList.value ? report.notes : [];
  if (products.length === 0 && files.length < 2) return null;
  return (
    <section class="products" aria-label="Products" tabIndex={-1} onToggleCapture={settle}>
      <div class="row">
        <h2>Products</h2>
        {details && (
          <span
            class="aside push"
            title="What buying only this product in every month of the period would return"
          >
            Held alone, {!contents?.dated && "months "}
            {monthsOf(details, { firstMonth: 1, lastMonth: details.prices.length })}
          </span>
        )}
      </div>
      {products.filter(({ leftOutAs }) => !leftOutAs).length > FEW_PRODUCTS && (
        <div class="row screen-only">
          <input
            type="search"
            aria-label="Find a product"
            placeholder="Find"
            value={search.value}
            onInput={(event) => {
              search.value = event.currentTarget.value;
              lastTick.value = undefined;
            }}
          />
          <button
            type="button"
            class="quiet"
            onClick={(event) => tick(usual.length > 0 ? usual : matches, true, event)}
          >
            All
          </button>
          <button type="button" class="quiet" onClick={(event) => tick(matches, false, event)}>
            None
          </button>
        </div>
      )}
      {wanted && matches.length === 0 && <p class="aside">No product has that in its name.</p>}
      {files.map((file, index) => (
        <FileGroup
          key={index}
          {...{ file, index, inView, isTicked, tick }}
          removable={files.length > 1}
          products={matches.filter((each) => each.file === index)}
          notes={notes.filter(({ inFile }) => (inFile?.index ?? 0) === index)}
        />
      ))}
    </section>
  );
}
