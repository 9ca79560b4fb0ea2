// Saved work, version 2. All tabs share it in localStorage, with a key for each piece of work,
// so that none overwrites another's. Each also has a copy of its own in sessionStorage.
import { signal } from "@preact/signals";
import type { Work } from "../state/inputs.ts";
import { type Saved, savedIn, serialise, workIn } from "./format.ts";

const KEY = "hyperinvest.work.v2";
const KEY_OF_VERSION_1 = "hyperinvest.draft.v1";
const KEY_OF_OUTPUTS = "hyperinvest.outputs.v1";
const MOST_SAVED = 50;

/** The latest first. */
export const savedWork = signal<Saved[]>([]);

/** What the storage would not take stays here until the tab closes. */
const unsaved = new Map<string, Saved>();

export const isUnsaved = ({ id }: Saved): boolean => unsaved.has(id);

/** Merely naming a blocked storage throws, and so does writing to a full one. */
function attempt<Result>(step: () => Result): Result | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

function write(storageOf: () => Storage, key: string, content: string): boolean {
  return attempt(() => storageOf().setItem(key, content) ?? true) ?? false;
}

const keyOf = ({ id }: Saved): string => `${KEY}.${id}`;

export function readSavedWork(): void {
  const keys = attempt(() => Object.keys(localStorage))?.filter((key) => key.startsWith(KEY)) ?? [];
  const stored = keys.flatMap((key) => attempt(() => savedIn(localStorage[key])) ?? []);
  const all = [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
  savedWork.value = all.sort((a, b) => b.savedAt - a.savedAt);
}

export function removeSavedWork(pieces: Saved[]): void {
  for (const piece of pieces) {
    unsaved.delete(piece.id);
    attempt(() => localStorage.removeItem(keyOf(piece)));
  }
  savedWork.value = savedWork.value.filter((each) => !pieces.includes(each));
}

export function isSameWork(a: Work, b: Work): boolean {
  const entriesOf = ({ settings, printed, plan }: Work) =>
    JSON.stringify([settings, printed, plan]);
  return a.text === b.text && entriesOf(a) === entriesOf(b);
}

/** The largest pieces make room for it, and then last until the tab closes. If it does not fit even so, they all stay. */
function writeInPlaceOfLargest(saved: Saved, others: Saved[]): boolean {
  const content = serialise(saved);
  const bySize = others.toSorted((a, b) => b.text.length - a.text.length || a.savedAt - b.savedAt);
  const dropped: Saved[] = [];
  while (!write(() => localStorage, keyOf(saved), content)) {
    const largest = bySize[dropped.length];
    if (!largest) {
      for (const each of dropped) write(() => localStorage, keyOf(each), serialise(each));
      return false;
    }
    attempt(() => localStorage.removeItem(keyOf(largest)));
    dropped.push(largest);
  }
  for (const each of dropped) unsaved.set(each.id, each);
  return true;
}

/** False if the storage is blocked, or too small for it. */
export function addSavedWork(saved: Saved): boolean {
  const others = savedWork.value.filter(({ id }) => id !== saved.id);
  const kept = others.filter((each) => !isSameWork(each, saved)).slice(0, MOST_SAVED - 1);
  removeSavedWork(others.filter((each) => !kept.includes(each)));
  const written = writeInPlaceOfLargest(
    saved,
    kept.filter(({ id }) => !unsaved.has(id)),
  );
  if (written) unsaved.delete(saved.id);
  else unsaved.set(saved.id, saved);
  savedWork.value = [saved, ...kept];
  return written;
}

export const readTabCopy = (): Saved | undefined => attempt(() => savedIn(sessionStorage[KEY]));

export const writeTabCopy = (saved: Saved): boolean =>
  write(() => sessionStorage, KEY, serialise(saved));

/** This tab's round of tests, else the latest of any tab. It belongs to no table, so it has a key of its own. */
export const readOutputs = (): string | undefined =>
  attempt(() => sessionStorage[KEY_OF_OUTPUTS] ?? localStorage[KEY_OF_OUTPUTS]);

export function writeOutputs(outputs: string, forAllTabs: boolean): void {
  write(() => sessionStorage, KEY_OF_OUTPUTS, outputs);
  if (forAllTabs) write(() => localStorage, KEY_OF_OUTPUTS, outputs);
}

/** Gives a piece as it is written today. Its second plan becomes a piece of its own. */
export function migrate({ formerPlan, outputs, ...saved }: Saved): Saved {
  if (formerPlan) {
    addSavedWork({
      ...saved,
      plan: formerPlan,
      id: `${saved.id}-former`,
      savedAt: saved.savedAt - 1,
    });
    addSavedWork(saved);
  }
  return saved;
}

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
