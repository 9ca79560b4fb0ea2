// The CodeMirror editor, which owns the text and its undo history.
import {
  history,
  historyKeymap,
  invertedEffects,
  isolateHistory,
  redo,
  standardKeymap,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { EditorState, StateEffect, type Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import { batch, signal } from "@preact/signals";
import type { Diagnostic } from "../engine/index.ts";
import {
  changeEntries,
  changeSettings,
  type Entries,
  entries,
  NO_ENTRIES,
  settings,
  tableId,
  text,
  type Work,
} from "../state/inputs.ts";
import { notice } from "../state/notice.ts";
import { followResults, marks, rangeOf } from "./marks.ts";
import { theme } from "./theme.ts";

export const canUndo = signal(false);

let view: EditorView;

/** Entries that are replaced along with the text are undone along with it. */
const replacement = StateEffect.define<{ from: Partial<Entries>; to: Partial<Entries> }>();

const replacementsIn = ({ effects }: Transaction) =>
  effects.flatMap((effect) => (effect.is(replacement) ? [effect.value] : []));

const entriesOf = ({ settings, fileName, printed, plan, formerPlan, example }: Entries) => ({
  settings,
  fileName,
  printed,
  plan,
  formerPlan,
  example,
});

function publish({ state, startState, changes, docChanged, transactions }: ViewUpdate): void {
  const replaced = transactions.flatMap(replacementsIn).at(-1);
  if (!docChanged && !replaced) return;
  // Editing the string is far quicker than joining a long table's lines anew.
  let edited = text.value ?? "";
  let wiped = false;
  changes.iterChanges((from, to, at, _, inserted) => {
    edited = edited.slice(0, at) + inserted + edited.slice(at + to - from);
    wiped ||= to - from === startState.doc.length && startState.doc.lines > 1;
  });
  batch(() => {
    text.value = edited;
    if (replaced || wiped) tableId.value++;
    changeEntries(replaced?.to ?? { example: undefined });
    if (wiped && !replaced) changeSettings({ products: null, from: "", to: "" });
    canUndo.value = undoDepth(state) > 0;
    // Whatever it said, it said of the text as it was.
    notice.value = undefined;
  });
}

export function mountEditor(host: HTMLElement | null): void {
  if (!host || host.shadowRoot) return;
  // In a shadow root, CodeMirror adopts its styles in a way that the content security policy allows.
  const root = host.attachShadow({ mode: "open" });
  view = new EditorView({ root, parent: root });
  followResults(view);
}

/** Starts afresh, with nothing to undo. */
export function openWork(work: Work): void {
  const extensions = [
    theme,
    marks,
    lineNumbers(),
    history(),
    invertedEffects.of((transaction) =>
      replacementsIn(transaction).map(({ from, to }) => replacement.of({ from: to, to: from })),
    ),
    keymap.of([...standardKeymap, ...historyKeymap]),
    placeholder("Paste a table, or drop a file"),
    EditorView.contentAttributes.of({ "aria-label": "Price table", tabindex: "0" }),
    EditorView.updateListener.of(publish),
  ];
  view.setState(EditorState.create({ doc: work.text, extensions }));
  batch(() => {
    text.value = view.state.doc.toString();
    changeEntries({ ...entriesOf(work), outputs: work.outputs });
  });
}

export function replaceWork(work: Work): void {
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert: work.text },
    selection: { anchor: 0 },
    effects: replacement.of({
      from: entriesOf(entries.value),
      to: entriesOf(work),
    }),
    annotations: isolateHistory.of("full"),
  });
  view.scrollDOM.scrollTo(0, 0);
}

/** The amount and the lock-in are the user's; the other entries belong to a table, and go with it. */
export function replaceText(text: string, fileName?: string): void {
  const { amount, lockIn } = settings.value;
  replaceWork({
    ...NO_ENTRIES,
    text,
    fileName,
    settings: { ...NO_ENTRIES.settings, amount, lockIn },
  });
}

export function insertText(text: string): void {
  const options = {
    userEvent: "input.paste",
    scrollIntoView: true,
    annotations: isolateHistory.of("full"),
  };
  view.dispatch(view.state.replaceSelection(text), options);
}

/** Puts rows on lines of their own, so that they are not glued to the row with the cursor. */
export function insertRows(text: string): void {
  const { head, empty } = view.state.selection.main;
  const line = view.state.doc.lineAt(head);
  if (!empty || line.length === 0) {
    insertText(text);
    return;
  }
  const rows = text.replace(/[\r\n]+$/, "");
  view.dispatch({ selection: { anchor: head === line.from ? head : line.to } });
  insertText(head === line.from ? `${rows}\n` : `\n${rows}`);
}

export function isAllSelected(): boolean {
  const { from, to } = view.state.selection.main;
  return to - from === view.state.doc.length;
}

export function isInEditor(event: Event): boolean {
  return event.composedPath().includes(view.contentDOM);
}

export function undoEdit(): void {
  undo(view);
}

export function redoEdit(): void {
  redo(view);
}

export function goTo(place: Partial<Diagnostic>): void {
  const { from } = rangeOf(view.state.doc, place);
  view.dispatch({
    selection: { anchor: from },
    effects: EditorView.scrollIntoView(from, { y: "center" }),
  });
  view.focus();
}
