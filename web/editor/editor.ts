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
import { changeSettings, doc, type Settings, settings } from "../state/inputs.ts";
import { followResults, marks, rangeOf } from "./marks.ts";
import { theme } from "./theme.ts";

export const canUndo = signal(false);

let view: EditorView;

/** Settings that change along with the text are undone along with it. */
const settingsChange = StateEffect.define<{ from: Partial<Settings>; to: Partial<Settings> }>();

const settingsChangesIn = ({ effects }: Transaction) =>
  effects.flatMap((effect) => (effect.is(settingsChange) ? [effect.value] : []));

function publish({ state, docChanged, transactions }: ViewUpdate): void {
  batch(() => {
    if (docChanged) doc.value = state.doc;
    for (const { to } of transactions.flatMap(settingsChangesIn)) changeSettings(to);
    canUndo.value = undoDepth(state) > 0;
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
export function openText(text: string, opened: Settings): void {
  const extensions = [
    theme,
    marks,
    lineNumbers(),
    history(),
    invertedEffects.of((transaction) =>
      settingsChangesIn(transaction).map(({ from, to }) =>
        settingsChange.of({ from: to, to: from }),
      ),
    ),
    keymap.of([...standardKeymap, ...historyKeymap]),
    placeholder("Paste a table, or drop a file"),
    EditorView.contentAttributes.of({ "aria-label": "Price table", tabindex: "0" }),
    EditorView.updateListener.of(publish),
  ];
  view.setState(EditorState.create({ doc: text, extensions }));
  batch(() => {
    doc.value = view.state.doc;
    settings.value = opened;
    canUndo.value = false;
  });
}

/** The choice of products and the decimal mark belong to a table, so by default they go with it. */
export function replaceText(
  text: string,
  to: Partial<Settings> = { products: null, decimal: null },
): void {
  const from = Object.fromEntries(Object.entries(settings.value).filter(([key]) => key in to));
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert: text },
    selection: { anchor: 0 },
    effects: settingsChange.of({ from, to }),
    annotations: isolateHistory.of("full"),
  });
  view.scrollDOM.scrollTo(0, 0);
}

export function insertText(text: string): void {
  view.dispatch(view.state.replaceSelection(text), {
    userEvent: "input.paste",
    scrollIntoView: true,
  });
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

export function goTo(diagnostic: Diagnostic): void {
  const { from } = rangeOf(view.state.doc, diagnostic);
  view.dispatch({
    selection: { anchor: from },
    effects: EditorView.scrollIntoView(from, { y: "center" }),
  });
  view.focus();
}
