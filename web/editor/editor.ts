// The CodeMirror editor, which owns the text and its undo history.
import {
  history,
  invertedEffects,
  isolateHistory,
  redo,
  redoDepth,
  standardKeymap,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { EditorSelection, EditorState, StateEffect, type Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, runScopeHandlers } from "@codemirror/view";
import { batch, signal } from "@preact/signals";
import type { Diagnostic, RowsFit } from "../engine/index.ts";
import {
  changeEntries,
  type Entries,
  entries,
  entriesForNewTable,
  type Settings,
  settings,
  tableId,
  text,
  type Work,
} from "../state/inputs.ts";
import { notice } from "../state/notice.ts";
import { followResults, marks, rangeOf, reveal } from "./marks.ts";
import { theme } from "./theme.ts";

export const canUndo = signal(false);
export const canRedo = signal(false);

let view: EditorView;

/** Puts other entries in place along with the text, so that they are undone along with it. */
const replacement = StateEffect.define<Partial<Entries>>();

const replacementIn = ({ effects }: Transaction) =>
  effects.findLast((effect) => effect.is(replacement))?.value;

const entriesOf = ({ settings, fileName, linkRules, printed, plan, example }: Entries) => ({
  settings,
  fileName,
  linkRules,
  printed,
  plan,
  example,
});

/** Undo and redo each remember the entries as the user leaves them. */
const undoReplacements = invertedEffects.of((transaction) =>
  replacementIn(transaction) ? [replacement.of(entriesOf(entries.value))] : [],
);

/** Something beside the text that Undo can put back, and the value that it is to get. */
interface Step<Value> {
  read(): Value;
  write(value: Value): void;
  value: Value;
}

const step = StateEffect.define<Step<unknown>>();

const stepsIn = ({ effects }: Transaction) =>
  effects.flatMap((effect) => (effect.is(step) ? effect.value : []));

const undoSteps = invertedEffects.of((transaction) =>
  stepsIn(transaction).map((each) => step.of({ ...each, value: each.read() })),
);

/** CodeMirror knows these keys on any layout, so the rest of the page asks it too. */
const HISTORY_KEYS = [
  { key: "Mod-z", run: undo, shift: redo, scope: "editor page", preventDefault: true },
  { key: "Ctrl-y", run: redo, scope: "editor page", preventDefault: true },
];

/** Whether the last step was typed into a field that still has the focus. */
let isTyping = false;
let lastChangedText = false;

/** Undoing a tick would otherwise scroll the editor, and the page, to the cursor. */
const scrollAloneUnlessFocused = EditorView.scrollHandler.of((_, { head }) => {
  if (!view.hasFocus && lastChangedText) reveal(view, head);
  return !view.hasFocus;
});

/** To delete all of a table, or to type over it, is to begin a new one. */
const replaceWhenWiped = EditorState.transactionExtender.of((transaction) => {
  const { doc } = transaction.startState;
  let wiped = false;
  transaction.changes.iterChangedRanges((from, to) => {
    wiped ||= to - from === doc.length && doc.lines > 1;
  });
  const byUser = transaction.isUserEvent("input") || transaction.isUserEvent("delete");
  return wiped && byUser ? { effects: replacement.of(entriesOf(entriesForNewTable())) } : null;
});

function publish(transaction: Transaction): void {
  const { state, changes, docChanged } = transaction;
  const replaced = replacementIn(transaction);
  const steps = stepsIn(transaction);
  if (!docChanged && !replaced && steps.length === 0) return;
  isTyping = false;
  lastChangedText = docChanged;
  // Editing the string is far quicker than joining a long table's lines anew.
  let edited = text.value ?? "";
  changes.iterChanges((from, to, at, _, inserted) => {
    edited = edited.slice(0, at) + inserted + edited.slice(at + to - from);
  });
  batch(() => {
    text.value = edited;
    if (replaced) tableId.value++;
    const backTo = entries.value.example?.backTo;
    if (replaced || docChanged) changeEntries(replaced ?? { example: backTo && { backTo } });
    for (const { write, value } of steps) write(value);
    canUndo.value = undoDepth(state) > 0;
    canRedo.value = redoDepth(state) > 0;
    // Whatever it said, it said of the work as it was.
    notice.value = undefined;
  });
}

function apply(transaction: Transaction): void {
  // Out of sight, an update would draw every line of a new table, which can take seconds.
  if (replacementIn(transaction) && !view.inView) view.setState(transaction.state);
  else view.update([transaction]);
  publish(transaction);
}

export function mountEditor(host: HTMLElement | null): void {
  if (!host || host.shadowRoot) return;
  // In a shadow root, CodeMirror adopts its styles in a way that the content security policy allows.
  const root = host.attachShadow({ mode: "open" });
  view = new EditorView({ root, parent: root, dispatchTransactions: (all) => all.forEach(apply) });
  followResults(view);
}

/** Starts afresh, with nothing to undo. */
export function openWork(work: Work): void {
  const extensions = [
    theme,
    marks,
    lineNumbers(),
    history(),
    undoReplacements,
    undoSteps,
    scrollAloneUnlessFocused,
    replaceWhenWiped,
    keymap.of([...standardKeymap, ...HISTORY_KEYS]),
    placeholder("Paste a table, or drop a file"),
    EditorView.contentAttributes.of({ "aria-label": "Price table", tabindex: "0" }),
  ];
  const doc = view.state.toText(work.text);
  view.setState(EditorState.create({ doc, selection: { anchor: doc.length }, extensions }));
  batch(() => {
    text.value = view.state.doc.toString();
    changeEntries(entriesOf(work));
  });
}

export function replaceWork(work: Work): void {
  const insert = view.state.toText(work.text);
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert },
    selection: { anchor: insert.length },
    effects: replacement.of(entriesOf(work)),
    annotations: isolateHistory.of("full"),
  });
  view.scrollDOM.scrollTo(0, 0);
}

export function replaceText(text: string, fileName?: string): void {
  replaceWork({ ...entriesForNewTable(), text, fileName });
}

export function takeStep<Value>(taken: Step<Value>): void {
  view.dispatch({ effects: step.of(taken), annotations: isolateHistory.of("full") });
}

export function changeAsStep(change: Partial<Entries>): void {
  takeStep({ read: () => entries.value, write: changeEntries, value: change });
}

export function changeSettings(change: Partial<Settings>): void {
  changeAsStep({ settings: { ...settings.value, ...change } });
}

/** All that is typed in one visit to a field is one step. */
export function typeInField(change: Partial<Entries>): void {
  if (isTyping) changeEntries(change);
  else changeAsStep(change);
  isTyping = true;
}

export function leaveField(): void {
  isTyping = false;
}

export function obeyHistoryKey(event: KeyboardEvent): void {
  if (runScopeHandlers(view, event, "page")) event.preventDefault();
}

export function insertText(text: string, from?: number, to = from): void {
  const { main } = view.state.selection;
  const insert = view.state.toText(text);
  view.dispatch({
    changes: { from: from ?? main.from, to: to ?? main.to, insert },
    selection: { anchor: (from ?? main.from) + insert.length },
    userEvent: "input.paste",
    scrollIntoView: true,
    annotations: isolateHistory.of("full"),
  });
}

/** Puts rows on lines of their own, and gives the first one's number. */
function insertLines(text: string, from: number, to: number): number {
  const { doc } = view.state;
  const [start, end] = [doc.lineAt(from), doc.lineAt(to)];
  const before = from > start.from ? "\n" : "";
  const after = to < end.to || (from < to && to === end.from) ? "\n" : "";
  insertText(before + text.replace(/^[\r\n]+|[\r\n]+$/g, "") + after, from, to);
  return start.number + before.length;
}

export function insertRowsAfter(line: number, text: string): number {
  const end = line > 0 ? view.state.doc.line(line).to : 0;
  return insertLines(text, end, end);
}

/** At the cursor if that is among the price rows, else after them. They replace only whole rows. */
export function insertRows(text: string, priceRows: RowsFit | undefined): number {
  const { doc, selection } = view.state;
  const { from, to } = selection.main;
  const [start, end] = [doc.lineAt(from), doc.lineAt(to)];
  if (!priceRows || start.number < priceRows.firstLine || start.number > priceRows.lastLine)
    return insertRowsAfter(priceRows?.lastLine ?? doc.lines, text);
  const wholeLines = from === start.from && (to === end.from || to === end.to);
  return wholeLines ? insertLines(text, from, to) : insertRowsAfter(end.number, text);
}

export function selection() {
  const { state } = view;
  const { from, to, head } = state.selection.main;
  return {
    cursor: head,
    selected: from === to ? "nothing" : to - from === state.doc.length ? "all" : "some",
    aroundCursor: state.sliceDoc(Math.max(from - 1, 0), from) + state.sliceDoc(to, to + 1),
  } as const;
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

/** With all that stands above it, once the page has been laid out anew. */
export function revealEditor(): void {
  const input = (view.root as ShadowRoot).host.closest("section");
  requestAnimationFrame(() => input?.scrollIntoView({ block: "nearest" }));
}

export function goTo(place: Partial<Diagnostic>): void {
  const { from, to } = rangeOf(view.state.doc, place);
  view.dispatch({
    selection: { anchor: from },
    effects: EditorView.scrollIntoView(EditorSelection.range(to, from), {
      y: "center",
      xMargin: 16,
    }),
  });
  view.focus();
}
