// Text that arrives whole: by a paste, a drop, a phone keyboard's clipboard or an opened file.

import {
  insertRows,
  insertRowsAfter,
  insertText,
  isInEditor,
  replaceText,
  selection,
  undoEdit,
} from "../editor/editor.ts";
import { ask, holdsRound, MAX_BYTES } from "../engine/index.ts";
import { isExample, text as ownText, settings } from "../state/inputs.ts";
import { showNotice, showProblem } from "../state/notice.ts";
import { accepted, joinedFiles, solve } from "../state/results.ts";
import { showRound } from "../state/tools.ts";
import { fragmentIn } from "../storage/link.ts";
import { inTurn, openFiles, TOO_LARGE, tableShapeOf } from "./files.ts";
import { type Action, actionFor, hasSeparator, onOneLine, type Paste } from "./paste.ts";
import { openLink } from "./session.ts";

/** The other way to take the same rows. */
const instead = (name: string, take: () => void) => ({
  name,
  act() {
    undoEdit();
    take();
  },
});

function addRows(paste: Paste, afterLine?: number): void {
  const { bareRows, rows, fit } = paste;
  const line =
    afterLine === undefined ? insertRows(bareRows, fit) : insertRowsAfter(afterLine, bareRows);
  const file = joinedFiles.value.findLast(({ firstLine }) => firstLine < line);
  const place = file?.path ? `line ${line - file.firstLine} of ${file.path}` : `line ${line}`;
  showNotice({
    text: rows > 1 ? `Added ${rows} rows, from ${place} on.` : `Added the row as ${place}.`,
    action:
      rows > 1
        ? instead("Replace the table instead", () => replaceWithRows(paste, true))
        : undefined,
  });
}

/** Whether the rows would go into the table, after that line, without spoiling its answer. */
async function canAdd({ bareRows, fit }: Paste, afterLine = Infinity): Promise<boolean> {
  if (fit && (!fit.fits || fit.fileUnsure)) return false;
  const now = accepted.value;
  const both = now?.text.split("\n").toSpliced(afterLine, 0, bareRows).join("\n");
  return !both || (await solve(both, settings.value)).report.ok;
}

async function replaceWithRows(paste: Paste, wereAdded = false): Promise<void> {
  const { text, rows, fit, table } = paste;
  const afterLine = fit?.laterAfterLine ?? fit?.lastLine;
  const addable = wereAdded || (await canAdd(paste, afterLine).catch(() => false));
  replaceText(text);
  const unlike = fit?.fits === false ? ", which has another separator or width" : "";
  const [these, them] = rows > 1 ? [`These ${rows} rows`, "them"] : ["This row", "the row"];
  const add = () => addRows(paste, afterLine);
  const action = addable ? instead(`Add ${them} to it instead`, add) : undefined;
  showNotice(
    table === "example"
      ? { text: `${these} replaced the example.` }
      : {
          text: `${these} replaced your table${unlike}.${action ? "" : " Undo brings it back."}`,
          action,
        },
  );
}

function act(paste: Paste): void | Promise<void> {
  const { text, fit } = paste;
  const actions: Record<Action, () => void | Promise<void>> = {
    replace: () => replaceText(text),
    "replace with rows": () => replaceWithRows(paste),
    "add later rows": () => addRows(paste, fit?.laterAfterLine),
    "add rows at the cursor": () => addRows(paste),
    // A spreadsheet ends a copied cell with a line break too.
    insert: () => insertText(hasSeparator(text) ? text : text.trimEnd()),
    "ask which file": () =>
      showNotice({
        text: "To add these prices to one of your files, click its name and paste again.",
        action:
          paste.rows > 1
            ? { name: "Replace the table instead", act: () => replaceText(text) }
            : undefined,
      }),
    refuse: () =>
      showNotice({
        text: "That is not a whole table. To add it to yours, click in the table and paste again.",
      }),
  };
  return actions[actionFor(paste)]();
}

async function takePaste(text: string, inEditor: boolean): Promise<void> {
  if (text.length > MAX_BYTES) return showProblem(`The pasted text ${TOO_LARGE}`);
  const fragment = fragmentIn(text);
  if (fragment) return openLink(fragment);
  const shape = await tableShapeOf(text);
  const { cursor, ...where } = selection();
  const { whole, header, headerLines } = shape;
  const bareRows = header
    ? text
        .split(/\r\n?|\n/)
        .slice(headerLines)
        .join("\n")
    : text;
  const findFit = () =>
    ask("rowsFit", ownText.value ?? "", bareRows, header, inEditor ? cursor : undefined);
  const fit = whole && !header ? undefined : await findFit().catch(() => undefined);
  const table = !ownText.value ? "empty" : isExample.value ? "example" : "own";
  return act({
    text,
    bareRows,
    ...shape,
    ...where,
    fit,
    table,
    inEditor,
    joined: joinedFiles.value.length > 1,
  });
}

export type Field = HTMLInputElement | HTMLTextAreaElement;

export const isField = (target: unknown): target is Field =>
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && target.selectionStart !== null);

/** A whole table is not meant for a setting or the search. A tool's field keeps what it is given. */
async function pasteInField(field: HTMLInputElement, text: string): Promise<void> {
  const shape = field.closest(".tools") ? undefined : await tableShapeOf(text);
  // "Amount" over "500" has a header too, but one row is no table.
  if (shape?.whole && shape.rows !== 1) return takePaste(text, false);
  field.focus();
  field.setRangeText(onOneLine(text), field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
  field.dispatchEvent(new Event("input"));
}

/** Too little to be a row or a link, so the editor can take it as usual. */
const isShort = (text: string): boolean =>
  text.length < 20 && !/[\r\n]/.test(text) && !(hasSeparator(text) && /\d\D+\d/.test(text));

/** What is to be done with a text, unless the browser or the editor does it well. */
function handlerFor(event: Event, text: string): (() => void) | undefined {
  const { target } = event;
  if (holdsRound(text)) return () => showRound(text);
  if (target instanceof HTMLTextAreaElement) return undefined;
  if (isField(target))
    return isShort(text) ? undefined : () => pasteInField(target as HTMLInputElement, text);
  const inEditor = isInEditor(event);
  return !text || (inEditor && isShort(text)) ? undefined : () => takePaste(text, inEditor);
}

function receive(event: Event, text: string, files: File[] = []): void {
  const handle = files.length > 0 ? () => openFiles(files) : handlerFor(event, text);
  if (!handle) return;
  event.preventDefault();
  event.stopPropagation();
  inTurn(handle);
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
}
