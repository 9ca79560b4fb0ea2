// A scrolling table that, when it is long, draws only the rows in view.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import "./LongTable.css";

const ROW_HEIGHT = 36;
const IN_VIEW = 10;
const MARGIN = 6;
// Browsers cut off taller boxes, so beyond this a pixel of scrolling stands for more than one.
const MAX_HEIGHT = 8_000_000;

interface Props {
  name: string;
  columns: string[];
  count: number;
  /** Up to this many rows are all drawn, so that they can be searched and printed. */
  wholeUpTo: number;
  cells: (index: number) => ComponentChildren;
  pointed: number | undefined;
  onChoose?: (index: number) => void;
  footer?: ComponentChildren;
}

export function LongTable({
  name,
  columns,
  count,
  wholeUpTo,
  cells,
  pointed,
  onChoose,
  footer,
}: Props) {
  const scroller = useRef<HTMLElement>(null);
  const scrollTop = useSignal(0);
  const height = Math.min(count * ROW_HEIGHT, MAX_HEIGHT);
  const range = Math.max(height - IN_VIEW * ROW_HEIGHT, 1);
  const step = range / Math.max(count - IN_VIEW, 1);
  const scrolled = Math.min(scrollTop.value, range);
  const top = scrolled / step;
  const whole = count <= wholeUpTo;
  const first = whole ? 0 : Math.max(Math.floor(top) - MARGIN, 0);
  const drawn = whole ? count : Math.min(IN_VIEW + 2 * MARGIN, count - first);
  const above = whole ? 0 : Math.max(scrolled - (top - first) * ROW_HEIGHT, 0);
  const spacer = (size: number) =>
    size >= 1 && (
      <tbody aria-hidden="true">
        <tr style={{ height: `${size}px` }} />
      </tbody>
    );

  useEffect(() => {
    const hidden = pointed !== undefined && (pointed < top || pointed >= top + IN_VIEW - 1);
    if (hidden) scroller.current?.scrollTo(0, (pointed - 1) * step);
  }, [pointed]);

  return (
    <>
      <section
        class="long-table"
        aria-label={`${name}, rows`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        ref={scroller}
        style={{ "--row": `${ROW_HEIGHT}px`, "--rows": IN_VIEW + (footer ? 2 : 1) }}
        onScroll={(event) => {
          scrollTop.value = event.currentTarget.scrollTop;
        }}
      >
        <table aria-label={name} aria-rowcount={count + (footer ? 2 : 1)}>
          <thead>
            <tr aria-rowindex={1}>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          {spacer(above)}
          <tbody>
            {Array.from({ length: drawn }, (_, offset) => first + offset).map((index) => (
              <tr
                key={index}
                aria-rowindex={index + 2}
                aria-current={index === pointed || undefined}
                onClick={() => onChoose?.(index)}
              >
                {cells(index)}
              </tr>
            ))}
          </tbody>
          {spacer(height - above - drawn * ROW_HEIGHT)}
          {footer && (
            <tfoot>
              <tr aria-rowindex={count + 2}>{footer}</tr>
            </tfoot>
          )}
        </table>
      </section>
      {drawn < count && (
        <p class="body print-only">
          These are rows {first + 1} to {first + drawn} of {count}.
        </p>
      )}
    </>
  );
}
