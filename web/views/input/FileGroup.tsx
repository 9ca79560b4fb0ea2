// One file in the list: its products with their ticks, and how it was read.
import { removeFile } from "../../app/files.ts";
import { goTo } from "../../editor/editor.ts";
import type { Diagnostic, FileInText, Product } from "../../engine/index.ts";
import { entries } from "../../state/inputs.ts";
import { Diagnostics } from "../Diagnostics.tsx";
import { money } from "../format.ts";

export const FEW_PRODUCTS = 8;

/** The notes that bear on the answer. The others only tell how the file was read. */
const OPEN_NOTES = [
  ...["common-period", "trading-days", "days-apart", "empty-end", "no-buy-back"],
  ...["other-currencies", "price-jump", "gaps"],
  ...["may-be-one-security", "may-be-counter", "other-dates", "blank-rows", "comma-separates"],
];

interface Props {
  file: FileInText;
  index: number;
  removable: boolean;
  products: Product[];
  notes: Diagnostic[];
  /** The names of those that are never folded away. */
  inView: Set<string>;
  isTicked: (product: Product) => boolean;
  tick: (products: Product[], on: boolean, event: Event) => void;
}

function Ticks({ products, isTicked, tick }: Props) {
  if (products.length === 0) return null;
  return (
    <ul class="ticks">
      {products.map((each) => (
        <li key={each.name}>
          <label class="check">
            <input
              type="checkbox"
              checked={isTicked(each)}
              onChange={(event) => tick([each], !isTicked(each), event)}
            />
            {each.name}
          </label>
          {each.alone === undefined ? <span>{each.obstacle}</span> : <b>{money(each.alone)}</b>}
        </li>
      ))}
    </ul>
  );
}

export function FileGroup(props: Props) {
  const { file, index, removable, products, notes, inView, isTicked } = props;
  const name = file.path || (removable ? "First table" : entries.value.fileName);
  const isInView = ({ name }: Product) => inView.has(name);
  const listed = products.filter((each) => !each.leftOutAs || isInView(each));
  const leftOut = products.filter((each) => !listed.includes(each));
  if (listed.length > FEW_PRODUCTS)
    listed.sort((a, b) => Number(isInView(b)) - Number(isInView(a)));
  const more = listed.splice(Math.max(FEW_PRODUCTS, listed.filter(isInView).length));
  const ticked = more.filter(isTicked).length;
  const open = notes.filter(({ code }) => OPEN_NOTES.includes(code));
  const folded = notes.filter((each) => !open.includes(each));
  // The button goes away, and the list is made anew, so the focus moves to that.
  const focusList = () =>
    document.querySelector<HTMLElement>(".products")?.focus({ preventScroll: true });
  const remove = () => removeFile(index).then(() => requestAnimationFrame(focusList));
  return (
    <div class="file-group">
      {name && (
        <div class="file-name">
          <h3>
            <button
              type="button"
              class="link"
              title="Go to its first line"
              onClick={() => goTo({ line: file.firstLine })}
            >
              {name}
            </button>
          </h3>
          <span>{file.months}</span>
          {removable && (
            <button type="button" class="quiet" aria-label={`Remove ${name}`} onClick={remove}>
              ✕
            </button>
          )}
        </div>
      )}
      <Ticks {...props} products={listed} />
      {more.length > 0 && (
        <details class="fold more">
          <summary>
            {more.length} more{ticked < more.length && `, ${ticked || "none"} of them ticked`}
          </summary>
          <Ticks {...props} products={more} />
        </details>
      )}
      {open.length > 0 && <Diagnostics label="Notes" items={open} />}
      {leftOut.length + folded.length > 0 && (
        <details class="fold" open={listed.length === 0}>
          <summary>
            {leftOut.length > 0 ? `${leftOut.length} left out, and how` : "How"} it was read
          </summary>
          <Ticks {...props} products={leftOut} />
          {folded.length > 0 && <Diagnostics label="How it was read" items={folded} />}
        </details>
      )}
    </div>
  );
}
