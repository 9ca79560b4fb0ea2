// Saved work, version 3, which all tabs share in IndexedDB. Each piece is two entries, so that
// listing them reads no table. A change rejects if the browser refuses it.
import { signal } from "@preact/signals";
import {
  createStore,
  delMany,
  get,
  getMany,
  keys,
  set,
  setMany,
  type UseStore,
  update,
} from "idb-keyval";
import type { Work } from "../state/inputs.ts";
import { attempt, checkedWork, type Label, type Piece } from "./format.ts";
import { olderPieces, removeOlderWork } from "./olderWork.ts";
import { KEY_OF_ROUND } from "./tabCopy.ts";

const MOST_PIECES = 50;

// Where storage is blocked, opening either of these may throw at once.
const database = createStore("hyperinvest", "work.v3");
const store: UseStore = async (mode, use) => database(mode, use);
const otherTabs = attempt(() => new BroadcastChannel("hyperinvest.work.v3"));

export const onChangeInOtherTab = (listener: () => void): void =>
  otherTabs?.addEventListener("message", listener);

/** The latest first. What an older release stored is among them, even if it cannot be moved. */
export const labels = signal<Label[]>([]);

async function storedLabels(): Promise<Label[]> {
  const labelKeys = (await keys<string>(store)).filter((key) => key.startsWith("label "));
  return (await getMany<Label | undefined>(labelKeys, store)).filter((label) => !!label);
}

export async function readLabels(): Promise<void> {
  const older = olderPieces().map(({ label }) => label);
  const all = [...(await storedLabels().catch(() => [])), ...older];
  labels.value = [...new Map(all.map((label) => [label.id, label])).values()].sort(
    (a, b) => b.savedAt - a.savedAt,
  );
}

async function announce(): Promise<void> {
  otherTabs?.postMessage("changed");
  await readLabels();
}

export async function readWork(id: string): Promise<Work | undefined> {
  const older = olderPieces().find(({ label }) => label.id === id);
  const work = older?.work ?? (await get<Work>(`work ${id}`, store).catch(() => undefined));
  return work && attempt(() => checkedWork(work));
}

/** All of them or none, in one transaction. */
export async function writePieces(pieces: Piece[]): Promise<void> {
  const entries = pieces.flatMap(({ label, work }): [string, unknown][] => [
    [`label ${label.id}`, label],
    [`work ${label.id}`, work],
  ]);
  await setMany(entries, store);
  await announce();
}

export async function relabel(id: string, change: Partial<Label>): Promise<void> {
  await update<Label | undefined>(
    `label ${id}`,
    (label) => label && { ...label, ...change },
    store,
  );
  await announce();
}

export async function removePieces(removed: Label[]): Promise<void> {
  if (removed.length === 0) return;
  const ids = removed.map(({ id }) => id);
  await delMany(
    ids.flatMap((id) => [`label ${id}`, `work ${id}`]),
    store,
  );
  removeOlderWork(ids);
  await announce();
}

export const removeOldest = (): Promise<void> => removePieces(labels.value.slice(MOST_PIECES));

/** The latest round of tests of any tab. It belongs to no table. */
export const readRound = (): Promise<string | undefined> => get("round", store);
export const writeRound = (round: string): Promise<void> => set("round", round, store);

/** It is removed only once it is written. A move that is broken off is simply done again. */
export async function moveOlderWork(pieces: Piece[], round: string | undefined): Promise<void> {
  if (pieces.length > 0) await writePieces(pieces);
  if (round !== undefined) await writeRound(round);
  removeOlderWork([KEY_OF_ROUND, ...pieces.map(({ label }) => label.id)]);
}
