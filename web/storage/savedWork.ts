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

const connect = () => createStore("hyperinvest", "work.v3");
let database = connect();

/** A browser may close the connection, or never answer. Then a new one is tried, once. */
function storeWithin(ms: number): UseStore {
  const inTime: UseStore = (mode, use) =>
    new Promise((resolve, reject) => {
      setTimeout(reject, ms, new Error("The store does not answer"));
      database(mode, use).then(resolve, reject);
    });
  return (mode, use) =>
    inTime(mode, use).catch(() => {
      database = connect();
      return inTime(mode, use);
    });
}

/** A large table takes its time. Labels do not, and are read first. */
const store = storeWithin(15_000);
const quickStore = storeWithin(1500);

// Where storage is blocked, this may throw at once.
const otherTabs = attempt(() => new BroadcastChannel("hyperinvest.work.v3"));

export const onChangeInOtherTab = (listener: () => void): void =>
  otherTabs?.addEventListener("message", listener);

/** The latest first. Work in an earlier format is among them, even if it cannot be moved. */
export const labels = signal<Label[]>([]);

async function storedLabels(): Promise<Label[]> {
  const labelKeys = (await keys<string>(quickStore)).filter((key) => key.startsWith("label "));
  return (await getMany<Label | undefined>(labelKeys, quickStore)).filter((label) => !!label);
}

/** Whether the store answers. If not, its labels stay as they were last seen. */
export async function readLabels(): Promise<boolean> {
  const stored = await storedLabels().catch(() => undefined);
  const all = [...(stored ?? labels.value), ...olderPieces().map(({ label }) => label)];
  labels.value = [...new Map(all.map((label) => [label.id, label])).values()].sort(
    (a, b) => b.savedAt - a.savedAt,
  );
  return stored !== undefined;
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

/** Unless another tab has changed or removed the piece meanwhile. */
export async function relabel(label: Label): Promise<void> {
  const unlessChanged = (now?: Label) => (now?.fingerprint === label.fingerprint ? label : now);
  await update<Label | undefined>(`label ${label.id}`, unlessChanged, store);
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

/** The latest round of tests of any tab. It belongs to no table. */
export const readRound = (): Promise<string | undefined> => get("round", store);
export const writeRound = (round: string): Promise<void> => set("round", round, store);

/** It is removed only once it is written. A move that is broken off is simply done again. */
export async function moveOlderWork(pieces: Piece[], round: string | undefined): Promise<void> {
  if (pieces.length > 0) await writePieces(pieces);
  if (round !== undefined) await writeRound(round);
  removeOlderWork([KEY_OF_ROUND, ...pieces.map(({ label }) => label.id)]);
}
