// One undo for the whole page: its keys work outside the editor, and in the work's own fields.
import {
  isInEditor,
  leaveField,
  obeyHistoryKey,
  redoEdit,
  typeInField,
  undoEdit,
} from "../editor/editor.ts";
import type { Entries } from "../state/inputs.ts";
import { type Field, isField } from "./incoming.ts";

/** The handlers of a field whose text is part of the work. Others, like the search, undo alone. */
export const fieldOfWork = (changeFor: (typed: string) => Partial<Entries>) => ({
  onInput: (event: { currentTarget: Field }) => typeInField(changeFor(event.currentTarget.value)),
  onBlur: leaveField,
  onKeyDown: obeyHistoryKey,
  // The browser's menu has an Undo and a Redo too.
  onBeforeInput(event: InputEvent): void {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    if (event.inputType === "historyUndo") undoEdit();
    else redoEdit();
  },
});

export function acceptUndoKeys(): void {
  addEventListener("keydown", (event) => {
    if (!isInEditor(event) && !isField(event.target)) obeyHistoryKey(event);
  });
  // Once a field has nothing left to undo, Chromium goes on to what was typed elsewhere.
  const keepToField = (event: InputEvent) => {
    if (!event.inputType.startsWith("history") || event.target === document.activeElement) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("beforeinput", keepToField, true);
}
