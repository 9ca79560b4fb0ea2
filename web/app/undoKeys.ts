// Undo and redo by their keys, where no editor or field has a history of its own.
import { isInEditor, redoEdit, undoEdit } from "../editor/editor.ts";
import { isTextInput } from "./incoming.ts";

export function acceptUndoKeys(): void {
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
