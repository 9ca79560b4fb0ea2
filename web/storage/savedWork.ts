// Saved work, version 2. All tabs share it in localStorage, with a key for each piece of work,
// so that none overwrites another's. Each also has a copy of its own in sessionStorage.
import { signal } from "@preact/signals";
import type { Work } from "../state/inputs.ts";
import { deserialise, serialise, workIn } from "./format.ts";

const KEY = "hyperinvest.work.v2";
const KEY_OF_VERSION_1 = "hyperinvest.draft.v1";
const MOST_SAVED = 10;

export interface Saved extends Work {
  id: string;
  savedAt: number;
  summary: string;
  bestReturn?: number | undefined;
}

/** The latest first. */
export const savedWork = signal<Saved[]>([]);

/** What the storage would not take stays here until the tab closes. */
const unsaved = new Map<string, Saved>();

/** Merely naming a blocked storage throws, and so does writing to a full one. */
function attempt<Result>(step: () => Result): Result | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

function write(storageOf: () => Storage, key: string, saved: Saved): boolean {
  return attempt(() => storageOf().setItem(key, serialise(saved)) ?? true) ?? false;
}

export function readSavedWork(): void {
  const keys = attempt(() => Object.keys(localStorage))?.filter((key) => key.startsWith(KEY)) ?? [];
  const stored = keys.flatMap((key) => attempt(() => deserialise<Saved>(localStorage[key])) ?? []);
  const all = [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
  savedWork.value = all.sort((a, b) => b.savedAt - a.savedAt);
}

export function removeSavedWork(pieces: Saved[]): void {
  for (const { id } of pieces) {
    unsaved.delete(id);
    attempt(() => localStorage.removeItem(`${KEY}.${id}`));
  }
  savedWork.value = savedWork.value.filter((each) => !pieces.includes(each));
}

export function isSameWork(a: Work, b: Work): boolean {
  const entriesOf = ({ settings, printed, plan }: Work) =>
    JSON.stringify([settings, printed, plan]);
  return a.text === b.text && entriesOf(a) === entriesOf(b);
}

/** False if the storage is blocked or full. */
export function addSavedWork(saved: Saved): boolean {
  const others = savedWork.value.filter(({ id }) => id !== saved.id);
  const kept = others.filter((each) => !isSameWork(each, saved)).slice(0, MOST_SAVED - 1);
  removeSavedWork(others.filter((each) => !kept.includes(each)));
  savedWork.value = [saved, ...kept];
  const written = write(() => localStorage, `${KEY}.${saved.id}`, saved);
  if (written) unsaved.delete(saved.id);
  else unsaved.set(saved.id, saved);
  return written;
}

export const readTabCopy = (): Saved | undefined =>
  attempt(() => deserialise<Saved>(sessionStorage[KEY]));

export const writeTabCopy = (saved: Saved): boolean => write(() => sessionStorage, KEY, saved);

/**
 * Hands a draft of version 1 to `keep`, and removes it if that succeeds. The user's own has no
 * fragment; edits to a link's table were kept for one tab, under its fragment.
 */
export function migrateDraft(fragment: string, keep: (work: Work) => boolean): boolean {
  const storage = attempt(() => (fragment ? sessionStorage : localStorage));
  const content = storage?.getItem(KEY_OF_VERSION_1 + fragment);
  const work = content ? attempt(() => workIn(content)) : undefined;
  if (!storage || !content || !work) return false;
  // First, since a large draft does not fit twice.
  storage.removeItem(KEY_OF_VERSION_1 + fragment);
  if (!keep(work)) attempt(() => storage.setItem(KEY_OF_VERSION_1 + fragment, content));
  return true;
}
