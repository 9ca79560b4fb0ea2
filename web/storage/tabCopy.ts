// What a tab keeps for itself in sessionStorage, so that a reload comes back to the last key press.
import type { Entries, Work } from "../state/inputs.ts";
import type { Edit } from "./edit.ts";
import { attempt, checkedWork, deserialise, serialise } from "./format.ts";

export const KEY_OF_WORK = "hyperinvest.work.v2";
export const KEY_OF_ROUND = "hyperinvest.outputs.v1";
const KEY_OF_BOOKMARK = "hyperinvest.bookmark.v3";

/** For work that is too large to copy: a saved piece, and what has changed since. */
export interface Bookmark {
  fingerprint?: string | undefined;
  since?: { edit: Edit; entries: Entries };
}

/** What does not fit leaves no older content behind. */
function write(key: string, content: string | undefined): void {
  attempt(() => {
    sessionStorage.removeItem(key);
    if (content !== undefined) sessionStorage.setItem(key, content);
  });
}

export const writeTabCopy = (work?: Work): void => write(KEY_OF_WORK, work && serialise(work));
export const writeTabRound = (round: string): void => write(KEY_OF_ROUND, round);

/** Should the edits not fit, the tab still comes back to its own table. */
export function writeBookmarks(all: Bookmark[]): void {
  write(KEY_OF_BOOKMARK, JSON.stringify(all, ["fingerprint"]));
  attempt(() => sessionStorage.setItem(KEY_OF_BOOKMARK, JSON.stringify(all)));
}

export const readTabCopy = (): Work | undefined =>
  attempt(() => checkedWork(deserialise(sessionStorage[KEY_OF_WORK])));
export const readTabRound = (): string | undefined => attempt(() => sessionStorage[KEY_OF_ROUND]);
export const readBookmarks = (): Bookmark[] =>
  attempt(() => [JSON.parse(sessionStorage[KEY_OF_BOOKMARK])].flat()) ?? [];
