// One list of the products, grouped by file, with a search if they are many.
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { changeSettings } from "../../editor/editor.ts";
import type { Product } from "../../engine/index.ts";
import { settings } from "../../state/inputs.ts";
import { hasProductList, solved } from "../../state/results.ts";
import { choiceOf } from "../../state/ticks.ts";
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
  const isTicked = ({ name, inPlay, leftOutAs }: Product) =>
    solved.current.value ? inPlay : (chosen?.includes(name) ?? !leftOutAs);
  const holdStill = useHeldStill(solved.current.value !== undefined);
  const tick = (some: Product[], on: boolean, { target }: Event) => {
    holdStill(target as Element);
    changeSettings({
      products: choiceOf(products, (each) => (some.includes(each) ? on : isTicked(each))),
    });
  };
  // Those that are ticked when the list appears are in view. No later tick moves a row.
  const names = products.map(({ name }) => name).join("\n");
  const inView = useMemo(() => new Set(products.filter(isTicked).map(({ name }) => name)), [names]);

  const wanted = search.value.trim().toLowerCase();
  const matches = products.filter(({ name }) => name.toLowerCase().includes(wanted));
  const usual = matches.filter(({ leftOutAs }) => !leftOutAs);
  const notes = report?.ok && hasProductList.value ? report.notes : [];
  if (products.length === 0 && files.length < 2) return null;
  return (
    <section class="products" aria-label="Products" tabIndex={-1}>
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
