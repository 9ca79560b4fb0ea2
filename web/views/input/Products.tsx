// The products: which are in play, when they have prices, and what each would return alone.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { changeSettings } from "../../editor/editor.ts";
import { settings } from "../../state/inputs.ts";
import { solved } from "../../state/results.ts";
import { money } from "../format.ts";
import "./Products.css";

const SEARCH_FROM = 9;

export function Products() {
  const search = useSignal("");
  const inUse = useSignal(false);
  const { report, contents, details } = solved.latest.value ?? {};
  const all = report?.allProducts ?? [];
  const reasons = new Map(report?.leftOut?.map(({ product, reason }) => [product, reason]));
  const covers = new Map(all.map((name, index) => [name, contents?.covers[index]]));
  const alone = new Map(
    report?.ok ? report.products.map((name, index) => [name, details?.alone[index]]) : [],
  );
  const usual = all.filter((name) => !reasons.has(name));
  const ticked = new Set(settings.value.products ?? usual);

  // Those in play come first; but while the list is in use, no row moves from under the pointer.
  const first = useRef(ticked);
  if (!inUse.value) first.current = ticked;
  const matches = all.filter((name) =>
    name.toLowerCase().includes(search.value.trim().toLowerCase()),
  );
  const others = matches.filter((name) => !first.current.has(name));
  const listed = [
    ...matches.filter((name) => first.current.has(name)),
    ...others.filter((name) => !reasons.has(name)),
  ];
  const folded = others.filter((name) => reasons.has(name));

  const tick = (names: string[], on: boolean) => {
    const next = all.filter((name) => (names.includes(name) ? on : ticked.has(name)));
    changeSettings({ products: next.join("\n") === usual.join("\n") ? null : next });
  };
  const returnOf = (name: string) => {
    const total = alone.get(name);
    if (total === undefined)
      return report?.ok && ticked.has(name) && solved.current.value ? "not sold" : "";
    return Number.isNaN(total) ? "has gaps" : <b>{money(total)}</b>;
  };
  const rowOf = (name: string) => (
    <li key={name}>
      <label class="check">
        <input
          type="checkbox"
          checked={ticked.has(name)}
          onChange={() => tick([name], !ticked.has(name))}
        />
        {name}
      </label>
      <span>{covers.get(name)?.replaceAll(" ", "\u00a0") || reasons.get(name)}</span>
      <span>{returnOf(name)}</span>
    </li>
  );

  if (all.length === 0) return null;
  return (
    <section
      class="products"
      aria-label="Products"
      onFocusIn={() => {
        inUse.value = true;
      }}
      onFocusOut={({ currentTarget, relatedTarget }) => {
        inUse.value =
          currentTarget.contains(relatedTarget as Node | null) || currentTarget.matches(":hover");
      }}
      onPointerLeave={({ currentTarget }) => {
        inUse.value = currentTarget.matches(":focus-within");
      }}
    >
      <div class="row">
        <h2>Products</h2>
        {usual.length >= SEARCH_FROM && (
          <>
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
              onClick={() => tick(listed.length > 0 ? listed : matches, true)}
            >
              All
            </button>
            <button type="button" class="quiet" onClick={() => tick(matches, false)}>
              None
            </button>
          </>
        )}
        <span
          class="aside push"
          title="What buying only this product in every month of the period would return"
        >
          Held alone
        </span>
      </div>
      <div class="choices">
        <ul>{listed.map(rowOf)}</ul>
        {matches.length === 0 && <p class="aside">No product has that in its name.</p>}
        {folded.length > 0 && (
          <details open={listed.length === 0}>
            <summary>{folded.length} left out</summary>
            <ul>{folded.map(rowOf)}</ul>
          </details>
        )}
      </div>
    </section>
  );
}
