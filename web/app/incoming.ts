// Text that arrives whole: by a paste, a drop, a phone keyboard's clipboard or an opened file.

import {
  aroundCursor,
  cursor,
  insertRows,
  insertText,
  isAllSelected,
  isInEditor,
  redoEdit,
  replaceText,
  undoEdit,
} from "../editor/editor.ts";
import { ask, holdsRound, MAX_BYTES, type RowsFit } from "../engine/index.ts";
import { isExample, outputs, text as ownText } from "../state/inputs.ts";
import { showNotice, showProblem } from "../state/notice.ts";
import { openTool } from "../state/tools.ts";
import { fragmentIn } from "../storage/link.ts";
import { openFiles, TOO_LARGE, tableShapeOf } from "./files.ts";
import { openLink } from "./session.ts";

function addRows(text: string, count: number, fit: RowsFit | undefined): void {
  insertRows(text, fit);
  const act = () => {
    undoEdit();
    replaceText(text);
  };
  if (count > 1)
    showNotice({
      text: `Added ${count} rows.`,
      action: { name: "Replace the table instead", act },
    });
}

/** Several cells, as opposed to a word or a number. */
const hasSeparator = (text: string): boolean => /[\s,;|]/.test(text.trim());

/** Several cells may also be meant to complete a row, unless they would fuse with one of its cells. */
const isWholeRow = (text: string): boolean =>
  hasSeparator(text) && (/[\r\n]$/.test(text) || /[^\s,;|]/.test(aroundCursor()));

/** Rows that fit are added, and others replace the table. A single row or less never does that. */
async function pasteIntoTable(text: string, rows: number): Promise<void> {
  const fit = await ask("rowsFit", ownText.value ?? "", cursor(), text).catch(() => undefined);
  if (rows > 1 && fit?.fits === false) {
    replaceText(text);
    showNotice({
      text: "These rows have another separator or width than your table, so they replaced it.",
      action: { name: "Bring it back", act: undoEdit },
    });
  } else if (rows > 1 || fit?.fits || (rows === 1 && isWholeRow(text))) {
    addRows(text, rows, fit);
  } else {
    // A spreadsheet ends a copied cell with a line break too.
    insertText(hasSeparator(text) ? text : text.trimEnd());
  }
}

/** A table replaces the table, and so do bare rows unless they land in the user's own. */
async function paste(text: string, target: EventTarget | null, inEditor: boolean): Promise<void> {
  if (text.length > MAX_BYTES) return showProblem(`The pasted text ${TOO_LARGE}`);
  const fragment = fragmentIn(text);
  if (fragment) return void openLink(fragment);
  const { whole, rows } = await tableShapeOf(text);
  const intoOwn = inEditor && !isExample.value && !isAllSelected();
  if (whole || (rows > 1 && !intoOwn)) {
    replaceText(text);
  } else if (isTextInput(target)) {
    target.setRangeText(text.trim(), target.selectionStart ?? 0, target.selectionEnd ?? 0, "end");
    target.dispatchEvent(new Event("input"));
  } else if (isAllSelected() && (inEditor || !ownText.value)) {
    insertText(text);
  } else if (inEditor) {
    await pasteIntoTable(text, rows);
  } else {
    showNotice({
      text: "That is not a whole table. To add it to yours, click in the table and paste again.",
    });
  }
}

/** What the test loop printed takes the place of its last round, wherever it is pasted. */
function showTestOutput(round: string): void {
  outputs.value = round;
  openTool.value = "test";
}

const isTextInput = (target: unknown): target is HTMLInputElement =>
  target instanceof HTMLInputElement && target.selectionStart !== null;

/** Too little to be a table or a link, so a field or the editor can take it as usual. */
const isShort = (text: string): boolean => text.length < 20 && !/[\r\n]/.test(text);

const couldBeRow = (text: string): boolean => hasSeparator(text) && /\d\D+\d/.test(text);

function receive(event: Event, text: string, files: File[] = []): void {
  const { target } = event;
  const inEditor = isInEditor(event);
  const isOutput = holdsRound(text);
  const leftToField =
    target instanceof HTMLTextAreaElement ||
    (isShort(text) && (isTextInput(target) || (inEditor && !couldBeRow(text))));
  if (files.length === 0 && !isOutput && (!text || leftToField)) return;
  event.preventDefault();
  event.stopPropagation();
  if (files.length > 0) openFiles(files);
  else if (isOutput) showTestOutput(text);
  else paste(text, target, inEditor);
}

function receiveData(event: Event, data: DataTransfer | null): void {
  const text = data?.getData("text/plain") ?? "";
  const files = [...(data?.files ?? [])];
  // Copied cells come with a picture of themselves, and a copied file with its name.
  receive(event, text, text && files[0]?.type.startsWith("image/") ? [] : files);
}

export function acceptIncomingText(): void {
  // A drag that began on this page brings no new table.
  let dragging = false;
  for (const type of ["dragstart", "dragend"]) {
    addEventListener(type, () => {
      dragging = type === "dragstart";
    });
  }
  // In the capture phase, to come before the editor's own handlers.
  addEventListener("paste", (event) => receiveData(event, event.clipboardData), true);
  addEventListener("drop", (event) => dragging || receiveData(event, event.dataTransfer), true);
  addEventListener("dragover", (event) => event.preventDefault());
  // A phone keyboard types what it pastes.
  addEventListener(
    "beforeinput",
    (event) => event.inputType === "insertText" && receive(event, event.data ?? ""),
    true,
  );
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isUndoOrRedo =
      (event.ctrlKey && key === "y") || ((event.ctrlKey || event.metaKey) && key === "z");
    const inField = isTextInput(event.target) || event.target instanceof HTMLTextAreaElement;
    if (!isUndoOrRedo || isInEditor(event) || inField) return;
    event.preventDefault();
    if (event.shiftKey || key === "y") redoEdit();
    else undoEdit();
  });
}
