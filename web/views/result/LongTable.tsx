// A scrolling table that, when it is long, draws only the rows in view.
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { quantity } from "../format.ts";
import { printing } from "../printing.ts";
import "./LongTable.css";

const VIEW_HEIGHT = 360;
const LEAST_ROW_HEIGHT = 36;
const MARGIN = 6;
// Browsers cut off taller boxes, so beyond this a pixel of scrolling stands for more than one.
const MAX_HEIGHT = 8_000_000;
const UNSCROLLED_UP_TO = 15;
/** Up to this many rows are all drawn, so that they can be searched. */
const WHOLE_UP_TO = 200;
const PRINTED_UP_TO = 5000;

/** Text that is longer than this many characters may wrap. */
const WRAP_FROM = 9;

export interface Column {
  name: string;
  /** Without a kind, it holds figures, which never wrap. */
  kind?: "label" | "name";
  cell: (index: number) => string;
}

interface Props {
  name: string;
  columns: Column[];
  count: number;
  pointed: number | undefined;
  /** What choosing a row does. Its label becomes a button. */
  action?: { title: string; choose: (index: number) => void };
  total?: string;
}

/** The characters that a column needs for its heading and these rows. */
function widthOf({ name, kind, cell }: Column, indexes: number[]): number {
  const longest = Math.max(...indexes.map((index) => cell(index).length));
  const heading = Math.min(Math.max(...name.split(" ").map(({ length }) => length)), WRAP_FROM);
  return Math.max(heading, kind ? Math.min(longest, WRAP_FROM) : longest);
}

/** Which rows to draw, and how much room to leave for the others. `step` pixels scroll by one row. */
function windowOf(count: number, rowHeight: number, scrollTop: number) {
  const inView = Math.max(Math.floor(VIEW_HEIGHT / rowHeight), 3);
  const height = Math.min(count * rowHeight, MAX_HEIGHT);
  const range = Math.max(height - inView * rowHeight, 1);
  const step = range / Math.max(count - inView, 1);
  const top = Math.min(scrollTop, range) / step;
  const first = count <= WHOLE_UP_TO ? 0 : Math.max(Math.floor(top) - MARGIN, 0);
  const drawn = count <= WHOLE_UP_TO ? count : Math.min(inView + 2 * MARGIN, count - first);
  const above = first === 0 ? 0 : Math.max(top * step - (top - first) * rowHeight, 0);
  return { inView, step, top, first, drawn, above, below: height - above - drawn * rowHeight };
}

export function LongTable({ name, columns, count, pointed, action, total }: Props) {
  const scroller = useRef<HTMLElement>(null);
  const body = useRef<HTMLTableSectionElement>(null);
  const scrollTop = useSignal(0);
  const rowHeight = useSignal(LEAST_ROW_HEIGHT);
  const onPaper = { first: 0, drawn: Math.min(count, PRINTED_UP_TO), above: 0, below: 0 };
  const onScreen = windowOf(count, rowHeight.value, scrollTop.value);
  const { first, drawn, above, below } = printing.value ? onPaper : onScreen;
  // The last row in view is cut in half, which shows that more follow.
  const tall = onScreen.inView + (total ? 1.5 : 0.5);
  const indexes = Array.from({ length: drawn }, (_, offset) => first + offset);
  // Columns only ever grow, so that they hold still while the table scrolls.
  const widths = useRef<number[]>([]);
  widths.current = columns.map((column, at) =>
    Math.max(widths.current[at] ?? 0, widthOf(column, [...indexes, count - 1])),
  );
  const widestFigure = Math.max(...widths.current.filter((_, at) => !columns[at]?.kind));
  const cellProps = ({ kind }: Column, at: number) => ({
    class: kind ?? "figure",
    style: { "--width": `${widths.current[at]}ch` },
  });
  const spacer = (size: number) =>
    size >= 1 && (
      <tbody aria-hidden="true">
        <tr style={{ height: `${size}px`, minHeight: `${size}px` }} />
      </tbody>
    );

  // Scrolling needs rows of one height, so all grow to the tallest, which has wrapped.
  useEffect(() => {
    const rows = body.current as HTMLTableSectionElement;
    let width = rows.clientWidth;
    const measure = () => {
      // With more room they may need less, so they are measured from the least height again.
      const least = rows.clientWidth > width ? LEAST_ROW_HEIGHT : rowHeight.value;
      width = rows.clientWidth;
      rows.style.setProperty("--row", `${least}px`);
      const heights = [...rows.rows].map((row) => Math.floor(row.getBoundingClientRect().height));
      rows.style.removeProperty("--row");
      rowHeight.value = Math.max(least, ...heights);
    };
    // In the next frame, since an observer may not resize what it observes.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (!printing.value) observer.observe(rows);
    return () => observer.disconnect();
  }, [printing.value]);
  useEffect(() => {
    const { top, inView, step } = onScreen;
    const hidden = pointed !== undefined && (pointed < top || pointed >= top + inView - 1);
    if (hidden) scroller.current?.scrollTo(0, (pointed - 1) * step);
  }, [pointed]);

  return (
    <section
      class="long-table"
      aria-label={`${name}, rows`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      ref={scroller}
      style={{
        "--row": `${rowHeight.value}px`,
        "--widest": `${widestFigure}ch`,
        "--letters": widths.current.reduce((sum, width) => sum + width),
        "--gaps": columns.length - 1,
        "--rows": count > UNSCROLLED_UP_TO ? tall : undefined,
      }}
      onScroll={(event) => {
        scrollTop.value = event.currentTarget.scrollTop;
      }}
    >
      <table aria-label={name} aria-rowcount={count + (total ? 2 : 1)}>
        {printing.value && drawn < count && (
          <caption>
            A print holds at most {quantity(drawn)} rows: these are the first of {quantity(count)}.
          </caption>
        )}
        <thead>
          <tr aria-rowindex={1}>
            {columns.map((column, at) => (
              <th key={at} scope="col" {...cellProps(column, at)}>
                <span>{column.name}</span>
              </th>
            ))}
          </tr>
        </thead>
        {spacer(above)}
        <tbody ref={body}>
          {indexes.map((index) => (
            <tr
              key={index}
              aria-rowindex={index + 2}
              aria-current={index === pointed || undefined}
              onClick={() => action?.choose(index)}
            >
              {columns.map((column, at) => (
                <td key={at} data-heading={column.name} {...cellProps(column, at)}>
                  {action && column.kind === "label" ? (
                    <button type="button" class="link" title={action.title}>
                      {column.cell(index)}
                    </button>
                  ) : (
                    column.cell(index)
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        {spacer(below)}
        {total && (!printing.value || drawn === count) && (
          <tfoot>
            <tr aria-rowindex={count + 2}>
              <th scope="row" class="label" colSpan={columns.length - 1}>
                Total
              </th>
              <td>{total}</td>
            </tr>
          </tfoot>
        )}
      </table>
    </section>
  );
}
