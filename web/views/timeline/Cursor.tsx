// Lets a pointer or the keys point at a cell of the timeline, choose it, zoom and drag.
import type { Ref, TargetedKeyboardEvent, TargetedMouseEvent, TargetedPointerEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Solution } from "../../engine/index.ts";
import {
  type Cell,
  choice,
  choose,
  pointed,
  type Span,
  zoomBy,
  zoomTo,
  zoomToRun,
} from "../../state/timeline.ts";
import { runAt } from "../runs.ts";
import { describe } from "./Readout.tsx";
import "./Cursor.css";

const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

interface Props {
  solution: Solution;
  span: Span;
  lanes: string[];
  cursorRef: Ref<HTMLDivElement>;
}

export function Cursor({ solution, span: { first, last }, lanes, cursorRef }: Props) {
  const { months, schedule } = solution.report;
  const size = last - first + 1;
  const at = pointed.value ?? choice.value;
  const month = clamp(at?.month ?? first, first, last);
  const product = at?.product ?? runAt(schedule, month).product;
  const marker = useRef<HTMLSpanElement>(null);
  const drag = useRef<{ x: number; middle: number; moved: boolean }>(undefined);
  const byPointer = useRef<Cell>(undefined);

  // What a key or a run has moved the cursor to may be out of sight, among many lanes.
  useEffect(() => {
    if (pointed.value !== byPointer.current) marker.current?.scrollIntoView({ block: "nearest" });
  }, [pointed.value]);
  useEffect(() => {
    const dismiss = ({ key }: KeyboardEvent) => key === "Escape" && choose(undefined);
    addEventListener("keydown", dismiss);
    return () => removeEventListener("keydown", dismiss);
  }, []);

  const cellAt = ({ clientX, clientY, currentTarget }: TargetedMouseEvent<HTMLElement>): Cell => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const lane = clamp(Math.floor(((clientY - top) / height) * lanes.length), 0, lanes.length - 1);
    return {
      month: clamp(first + Math.floor(((clientX - left) / width) * size), first, last),
      product: lanes[lane] as string,
    };
  };
  const move = (event: TargetedPointerEvent<HTMLElement>) => {
    const held = event.buttons === 1 && size < months ? drag.current : undefined;
    if (held && (held.moved || Math.abs(held.x - event.clientX) > 5)) {
      held.moved = true;
      zoomTo(
        held.middle + ((held.x - event.clientX) / event.currentTarget.clientWidth) * size,
        size,
        months,
      );
    } else {
      pointed.value = byPointer.current = cellAt(event);
    }
  };
  const grab = (event: TargetedPointerEvent<HTMLElement>) => {
    drag.current = { x: event.clientX, middle: (first + last) / 2, moved: false };
    event.currentTarget.setPointerCapture(event.pointerId);
    move(event);
  };
  const leave = ({ pointerType }: PointerEvent) => {
    if (pointerType === "mouse" && pointed.value === byPointer.current) pointed.value = undefined;
  };

  const step = (byMonths: number, byLanes = 0) => {
    const next = clamp(month + byMonths, 1, months);
    if (next < first || next > last) zoomTo(next, size, months);
    pointed.value = {
      month: next,
      product: lanes[clamp(lanes.indexOf(product) + byLanes, 0, lanes.length - 1)] as string,
    };
  };
  const keys: Record<string, () => void> = {
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    ArrowUp: () => step(0, -1),
    ArrowDown: () => step(0, 1),
    PageDown: () => step(-Math.ceil(size / 10)),
    PageUp: () => step(Math.ceil(size / 10)),
    Home: () => step(-months),
    End: () => step(months),
    Enter: () => {
      step(0);
      choose({ month, product });
    },
    "+": () => zoomBy(0.5, months),
    "=": () => zoomBy(0.5, months),
    "-": () => zoomBy(2, months),
    0: () => zoomBy(months, months),
    r: () => zoomToRun(runAt(schedule, month), months),
  };
  const press = (event: TargetedKeyboardEvent<HTMLElement>) => {
    const act = keys[event.key];
    if (!act || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    act();
  };

  const boxOf = (cell: Cell) => ({
    left: `${(100 * (cell.month - first)) / size}%`,
    width: `${100 / size}%`,
    top: `${(100 * lanes.indexOf(cell.product)) / lanes.length}%`,
    height: `calc(${100 / lanes.length}% - 2px)`,
  });
  const chosen = choice.value;
  return (
    <div
      class={size < months ? "cursor zoomed screen-only" : "cursor screen-only"}
      ref={cursorRef}
      role="slider"
      tabIndex={0}
      aria-label="Timeline"
      aria-describedby="timeline-keys"
      aria-valuemin={1}
      aria-valuemax={months}
      aria-valuenow={month}
      aria-valuetext={describe(solution, { month, product })}
      onPointerMove={move}
      onPointerDown={grab}
      onPointerLeave={leave}
      onClick={(event) => drag.current?.moved || choose(byPointer.current ?? cellAt(event))}
      onKeyDown={press}
      onFocus={() => {
        pointed.value ??= { month, product };
      }}
    >
      {pointed.value && <span ref={marker} style={boxOf({ month, product })} />}
      {chosen && chosen.month >= first && chosen.month <= last && (
        <span class="chosen" style={boxOf(chosen)} />
      )}
    </div>
  );
}
