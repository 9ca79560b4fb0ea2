// Keeps the text and settings across a reload. Edits to a link's table are kept apart, for this
// tab only, so that the user's own draft stays as it was.
import { deserialise, type Saved, serialise } from "./saved.ts";

const KEY = "hyperinvest.draft.v1";

// Merely naming a blocked storage throws, so this is called inside `try`.
const storageFor = (link: string) => (link ? sessionStorage : localStorage);

/** `link` is the fragment that the table came from, or empty for the user's own. */
export function loadDraft(link: string): Saved | undefined {
  try {
    return deserialise(storageFor(link).getItem(KEY + link) ?? "");
  } catch {
    return undefined;
  }
}

/** False if the storage is blocked or full. */
export function saveDraft(link: string, saved: Saved): boolean {
  try {
    storageFor(link).setItem(KEY + link, serialise(saved));
    return true;
  } catch {
    return false;
  }
}
