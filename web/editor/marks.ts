// Marks the errors in the editor, and the line of the month that is pointed at.
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { effect } from "@preact/signals";
import type { Diagnostic } from "../engine/index.ts";
import { accepted, solved } from "../state/results.ts";
import { pointedMonth } from "../state/timeline.ts";

const setMarks = StateEffect.define<DecorationSet>();

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (set, { effects, changes }) =>
    effects.find((each) => each.is(setMarks))?.value ?? set.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function rangeOf(doc: Text, { line = 1, column = 1, length = 0 }: Partial<Diagnostic>) {
  const { from: start, to: end } = doc.line(Math.min(line, doc.lines));
  const from = Math.min(start + column - 1, end);
  return { start, from, to: Math.min(from + length, end) };
}

function show(view: EditorView, errors: Diagnostic[], pointedLine: number | undefined): void {
  const { doc } = view.state;
  const ranges = errors.flatMap((error) => {
    const { start, from, to } = rangeOf(doc, error);
    const mark = Decoration.mark({ class: "error", attributes: { title: error.message } });
    return [
      Decoration.line({ class: "error-line" }).range(start),
      ...(from < to ? [mark.range(from, to)] : []),
    ];
  });
  if (pointedLine !== undefined) {
    const { start } = rangeOf(doc, { line: pointedLine });
    ranges.push(Decoration.line({ class: "pointed-line" }).range(start));
    reveal(view, start);
  }
  view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
}

/** Scrolls the editor alone. CodeMirror's own way would also scroll the page from under the pointer. */
export function reveal(view: EditorView, position: number): void {
  const { top, height } = view.lineBlockAt(position);
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (top < scrollTop || top + 2 * height > scrollTop + clientHeight) {
    view.scrollDOM.scrollTop = top - clientHeight / 2;
  }
}

export function followResults(view: EditorView): void {
  effect(() => {
    const report = solved.current.value?.report;
    if (!report) return;
    const errors =
      report.ok || view.state.doc.length === 0 ? [] : report.errors.filter(({ line }) => line);
    const line = accepted.value?.details.lines[(pointedMonth.value ?? 0) - 1];
    // This may run within one of the editor's updates, when it takes no other.
    queueMicrotask(() => show(view, errors, line));
  });
}
