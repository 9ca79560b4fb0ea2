// Text that arrives whole: by a paste, a drop or an opened file.
import { ask, decode, MAX_BYTES } from "../engine/index.ts";
import { isExample } from "../state/inputs.ts";
import { complain, notice } from "../state/notice.ts";
import {
  insertText,
  isAllSelected,
  isInEditor,
  redoEdit,
  replaceText,
  undoEdit,
} from "./editor.ts";

const TOO_LARGE = "is larger than the limit of 32 MiB. Your text is as it was.";

/** The engine's view of a text. Should the engine fail, the text is let in all the same. */
const examine = (text: string) => ask("solve", text).catch(() => undefined);

export async function openFile(file: File): Promise<void> {
  if (file.size > MAX_BYTES) return complain(`${file.name} ${TOO_LARGE}`);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return complain(`${file.name} could not be read.`);
  const text = decode(new Uint8Array(bytes));
  const report = await examine(text.slice(0, 1024));
  const binary = report?.ok === false && report.errors.find(({ code }) => code === "binary");
  if (binary) return complain(`${file.name}: ${binary.message}`);
  notice.value = undefined;
  replaceText(text);
}

async function paste(text: string, inEditor: boolean): Promise<void> {
  if (text.length > MAX_BYTES) return complain(`The pasted text ${TOO_LARGE}`);
  if (!inEditor || isExample.value || isAllSelected()) return replaceText(text);
  const report = await examine(text);
  if (report?.ok && report.format === "puzzle") replaceText(text);
  else insertText(text);
}

function isInTextField({ target }: Event): boolean {
  return (
    target instanceof Element && target.matches("textarea, input:not([type=checkbox], [type=file])")
  );
}

function receive(event: Event, data: DataTransfer | null): void {
  const text = data?.getData("text/plain");
  // Copied cells come with a picture of themselves, and a copied file with its name.
  const file = text && data?.files[0]?.type.startsWith("image/") ? undefined : data?.files[0];
  const forField = isInTextField(event) || (event.type === "drop" && isInEditor(event) && dragging);
  if (!file && (!text || forField)) return;
  event.preventDefault();
  event.stopPropagation();
  if (file) openFile(file);
  else if (text && !(event.type === "drop" && dragging)) paste(text, isInEditor(event));
}

/** Whether the drag began on this page, and so brings no new table. */
let dragging = false;

export function acceptIncomingText(): void {
  // In the capture phase, to come before the editor's own handlers.
  addEventListener("paste", (event) => receive(event, event.clipboardData), true);
  addEventListener("drop", (event) => receive(event, event.dataTransfer), true);
  addEventListener("dragover", (event) => event.preventDefault());
  for (const type of ["dragstart", "dragend"]) {
    addEventListener(type, () => {
      dragging = type === "dragstart";
    });
  }
  addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (!isUndo || isInEditor(event) || isInTextField(event)) return;
    event.preventDefault();
    if (event.shiftKey) redoEdit();
    else undoEdit();
  });
}
