// Text that arrives whole: by a paste, a drop, a phone keyboard's clipboard or an opened file.

import {
  insertRows,
  insertText,
  isAllSelected,
  isInEditor,
  redoEdit,
  replaceText,
  undoEdit,
} from "../editor/editor.ts";
import { MAX_BYTES, seedInOutput } from "../engine/index.ts";
import { changeEntries, isExample, text as ownText } from "../state/inputs.ts";
import { showNotice, showProblem } from "../state/notice.ts";
import { openTool } from "../state/tools.ts";
import { fragmentIn } from "../storage/link.ts";
import { openFiles, TOO_LARGE, tableShapeOf } from "./files.ts";
import { openLink } from "./session.ts";

function addRows(text: string, rows: number): void {
  insertRows(text);
  const act = () => {
    undoEdit();
    replaceText(text);
  };
  showNotice({ text: `Added ${rows} rows.`, action: { name: "Replace the table instead", act } });
}

/** A table replaces the table, and so do bare rows unless they land in the user's own. A part never does. */
async function paste(text: string, target: EventTarget | null, inEditor: boolean): Promise<void> {
  if (text.length > MAX_BYTES) return showProblem(`The pasted text ${TOO_LARGE}`);
  const fragment = fragmentIn(text);
  if (fragment) return void openLink(fragment);
  const { whole, rows } = await tableShapeOf(text);
  const intoOwn = inEditor && !isExample.value && !isAllSelected();
  if (whole || (rows > 1 && !intoOwn)) {
    replaceText(text);
  } else if (rows > 1) {
    addRows(text, rows);
  } else if (isTextInput(target)) {
    target.setRangeText(text.trim(), target.selectionStart ?? 0, target.selectionEnd ?? 0, "end");
    target.dispatchEvent(new Event("input"));
  } else if (inEditor || !ownText.value) {
    // A spreadsheet ends a copied cell with a line break too, but only a row has a separator.
    if (rows === 1 && /[\r\n]$/.test(text) && /[\s,;|]/.test(text.trim())) insertRows(text);
    else insertText(/^\S+\s+$/.test(text) ? text.trimEnd() : text);
  } else {
    showNotice({
      text: "That is no whole table. To add it to yours, click in the table and paste again.",
    });
  }
}

/** What the test loop printed takes the place of its last round, wherever it is pasted. */
function showTestOutput(outputs: string): void {
  changeEntries({ outputs });
  openTool.value = "test";
}

const isTextInput = (target: unknown): target is HTMLInputElement =>
  target instanceof HTMLInputElement && target.selectionStart !== null;

/** Too little to be a table or a link, so a field or the editor can take it as usual. */
const isShort = (text: string): boolean => text.length < 20 && !/[\r\n]/.test(text);

function receive(event: Event, text: string, files: File[] = []): void {
  const { target } = event;
  const inEditor = isInEditor(event);
  const isOutput = seedInOutput(text) !== undefined;
  const leftToField =
    target instanceof HTMLTextAreaElement || (isShort(text) && (inEditor || isTextInput(target)));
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
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    const inField = isTextInput(event.target) || event.target instanceof HTMLTextAreaElement;
    if (!isUndo || isInEditor(event) || inField) return;
    event.preventDefault();
    if (event.shiftKey) redoEdit();
    else undoEdit();
  });
}
