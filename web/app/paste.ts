// Decides what a paste does, from what was pasted and where.
import type { RowsFit, TableShape } from "../engine/index.ts";

export interface Paste extends Pick<TableShape, "whole" | "rows"> {
  text: string;
  /** The same without its header. */
  bareRows: string;
  /** How its rows go with the present table, unless that has no rows, or another header. */
  fit: RowsFit | undefined;
  table: "own" | "example" | "empty";
  /** The table is several files. */
  joined: boolean;
  inEditor: boolean;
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
  | "ask which file"
  | "refuse";

/** Several cells, as opposed to a word or a number. */
export const hasSeparator = (text: string): boolean => /[\s,;|]/.test(text.trim());

/** For a field of one line, where a space would turn 12 and 345 into the number 12 345. */
export const onOneLine = (text: string): string => text.trim().replace(/ *[\t\r\n]\s*/g, "; ");

/** Several cells may also be meant to complete a row, unless they would fuse with one of its cells. */
const isWholeRow = ({ text, aroundCursor }: Paste): boolean =>
  hasSeparator(text) && (/[\r\n]$/.test(text) || /[^\s,;|]/.test(aroundCursor));

export function actionFor(paste: Paste): Action {
  const { whole, rows, fit, table, inEditor } = paste;
  const selected = inEditor ? paste.selected : "nothing";
  const isLater = table === "own" && selected === "nothing" && fit?.laterAfterLine !== undefined;
  if (fit?.fileUnsure && selected !== "all") return "ask which file";
  // With a header, only once the user has clicked into one of several files, as the page asks.
  if (isLater && (!whole || (paste.joined && inEditor))) return "add later rows";
  if (whole) return table === "own" && fit ? "replace with rows" : "replace";

  if (rows > 1) {
    if (table === "empty") return "replace";
    const intoOwn = table === "own" && inEditor && selected !== "all";
    return intoOwn && fit?.fits !== false ? "add rows at the cursor" : "replace with rows";
  }

  // A single row or less never replaces a table.
  if (table === "empty" || selected === "all") return "insert";
  if (!inEditor) return "refuse";
  return fit?.fits || (rows === 1 && isWholeRow(paste)) ? "add rows at the cursor" : "insert";
}
