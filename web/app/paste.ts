// Decides what a paste does, from what was pasted and where.
import type { RowsFit, TableShape } from "../engine/index.ts";

export interface Paste extends Pick<TableShape, "whole" | "rows"> {
  text: string;
  /** How its rows go with the present table, if that has rows. */
  fit: RowsFit | undefined;
  table: "own" | "example" | "empty";
  focus: "editor" | "field" | "elsewhere";
  selected: "all" | "some" | "nothing";
  /** The character before the editor's selection and the one after it. */
  aroundCursor: string;
}

export type Action =
  | "replace"
  | "replace with rows"
  | "add later rows"
  | "add rows at the cursor"
  | "insert"
  | "insert in the field"
  | "ask which file"
  | "refuse";

/** Several cells, as opposed to a word or a number. */
export const hasSeparator = (text: string): boolean => /[\s,;|]/.test(text.trim());

/** Several cells may also be meant to complete a row, unless they would fuse with one of its cells. */
const isWholeRow = ({ text, aroundCursor }: Paste): boolean =>
  hasSeparator(text) && (/[\r\n]$/.test(text) || /[^\s,;|]/.test(aroundCursor));

export function actionFor(paste: Paste): Action {
  const { whole, rows, fit, table, focus } = paste;
  const selected = focus === "editor" ? paste.selected : "nothing";
  if (whole) return "replace";
  if (fit?.fileUnsure) return "ask which file";
  if (table === "own" && selected === "nothing" && fit?.laterAfterLine !== undefined)
    return "add later rows";

  if (rows > 1) {
    if (table === "empty") return "replace";
    const intoOwn = table === "own" && focus === "editor" && selected !== "all";
    return intoOwn && fit?.fits !== false ? "add rows at the cursor" : "replace with rows";
  }

  // A single row or less never replaces a table.
  if (focus === "field") return "insert in the field";
  if (table === "empty" || selected === "all") return "insert";
  if (focus === "elsewhere") return "refuse";
  return fit?.fits || (rows === 1 && isWholeRow(paste)) ? "add rows at the cursor" : "insert";
}
