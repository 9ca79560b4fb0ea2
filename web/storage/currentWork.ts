// This tab's piece of saved work. It follows the inputs, and is saved as it changes or is replaced.
import { computed, effect, signal, untracked } from "@preact/signals";
import { EXAMPLES, NO_ENTRIES, outputs, presentWork, tableId, type Work } from "../state/inputs.ts";
import { solved } from "../state/results.ts";
import { fingerprintOf, type Label, newId, pieceOf } from "./format.ts";
import { olderWork } from "./olderWork.ts";
import {
  labels,
  moveOlderWork,
  onChangeInOtherTab,
  readLabels,
  readRound,
  readWork,
  relabel,
  removeOldest,
  writePieces,
  writeRound,
} from "./savedWork.ts";
import {
  type Bookmark,
  readBookmark,
  readTabCopy,
  readTabRound,
  writeBookmark,
  writeTabCopy,
  writeTabRound,
} from "./tabCopy.ts";

const TYPING_PAUSE_MS = 300;

interface Current {
  work: Work;
  /** Once the engine has answered. */
  result: Pick<Label, "summary" | "bestReturn"> | undefined;
  /** One for each table, which each of its saves brings up to date. */
  mark: Bookmark;
}

let current: Current;
let lastSave = Promise.resolve();

/** The present table's. */
export const bookmark = signal<Bookmark>({});
export const saveFailed = signal(false);

function isWorthKeeping(work: Work): boolean {
  const untouched = Object.values(EXAMPLES).some(
    (text) => text === work.text && fingerprintOf(work) === fingerprintOf({ ...NO_ENTRIES, text }),
  );
  return /\S/.test(work.text) && (!work.example || work.plan !== "") && !untouched;
}

/** As when another tab clears its list, in which this tab's piece stood. */
const isRemoved = ({ id }: Bookmark): boolean =>
  id !== undefined && !labels.value.some((each) => each.id === id);

/** Writes no piece but the tab's own, and none for work that is stored already. */
async function store({ work, result, mark }: Current, isReplaced: boolean): Promise<void> {
  if (!isWorthKeeping(work)) return;
  const fingerprint = fingerprintOf(work);
  const changed = fingerprint !== mark.fingerprint;
  await readLabels();
  // A duplicated tab starts with the id of the first. It belongs to whichever writes first.
  const own = labels.value.find(
    (each) => each.id === mark.id && [mark.fingerprint, fingerprint].includes(each.fingerprint),
  );
  const stored = (own ? [own] : labels.value).find((each) => each.fingerprint === fingerprint);
  // Two saves may fall in one millisecond, and the second must still be the latest.
  const savedAt = Math.max(Date.now(), (labels.value[0]?.savedAt ?? 0) + 1);
  if (stored) {
    if (changed) await relabel(stored.id, { ...result, savedAt });
    else if (result && result.bestReturn !== stored.bestReturn) await relabel(stored.id, result);
  } else if (changed || isReplaced || isRemoved(mark)) {
    const id = own?.id ?? newId();
    // First, so that the piece never shows in Recent.
    mark.id = id;
    bookmark.value = { ...current.mark };
    const summary = work.text.slice(0, 60).trim();
    await writePieces([pieceOf(work, { id, savedAt, fingerprint, summary, ...result })]);
    // Or else, with very many tabs, each would push out another's for ever.
    if (changed || isReplaced) await removeOldest();
  }
  mark.fingerprint = fingerprint;
}

/** One save runs at a time. */
export function save(isReplaced = false): Promise<void> {
  const saved = current;
  lastSave = lastSave.then(async () => {
    saveFailed.value = await store(saved, isReplaced).then(
      () => false,
      () => true,
    );
    bookmark.value = { ...current.mark };
  });
  return lastSave;
}

/** The tab's own work; else the latest of any tab; else the example. Likewise the round of tests. */
export async function restoreWork(): Promise<Work> {
  const older = olderWork();
  await moveOlderWork(older.pieces, older.round).catch(() => {});
  const sharedRound = older.round ?? (await readRound().catch(() => undefined));
  outputs.value = older.ownRound ?? readTabRound() ?? sharedRound ?? "";

  await readLabels();
  const mark = readBookmark();
  bookmark.value = mark;
  const copy = readTabCopy();
  if (copy) return copy;
  const label =
    labels.value.find(({ fingerprint }) => fingerprint === mark.fingerprint) ??
    labels.value.find(({ id }) => id === mark.id) ??
    labels.value[0];
  if (label) bookmark.value = { ...mark, fingerprint: label.fingerprint };
  return (label && (await readWork(label.id))) ?? { ...NO_ENTRIES, text: EXAMPLES.puzzle };
}

function resultOf({ fileName }: Work): Current["result"] {
  const { report, contents } = solved.current.value ?? {};
  if (!report?.ok) return undefined;
  const paths = contents?.files.slice(0, 5).map(({ path }) => path);
  const files = fileName ?? paths?.filter(Boolean).join(", ");
  return {
    summary: files ? `${files} · ${report.summary}` : report.summary,
    bestReturn: report.bestReturn,
  };
}

export function saveAsItChanges(): void {
  const work = computed(presentWork);
  current = { work: work.value, result: undefined, mark: { ...bookmark.value } };
  let seen = tableId.value;
  let pauseEnds = 0;
  effect(() => {
    if (work.value !== current.work) writeTabCopy(undefined);
    if (tableId.value !== seen) {
      seen = tableId.value;
      untracked(() => save(true));
      current = { ...current, mark: {} };
      bookmark.value = {};
    } else if (work.value !== current.work) {
      pauseEnds = performance.now() + TYPING_PAUSE_MS;
    }
    current = { ...current, work: work.value, result: resultOf(work.value) };
    const timer = setTimeout(save, pauseEnds - performance.now());
    return () => clearTimeout(timer);
  });
  bookmark.subscribe(writeBookmark);
  onChangeInOtherTab(async () => {
    await readLabels();
    if (isRemoved(current.mark)) save();
  });

  // A write to IndexedDB that begins as the page goes is lost, but one to the tab's copy is not.
  addEventListener("pagehide", () => writeTabCopy(current.work));
  document.addEventListener("visibilitychange", () => {
    writeTabCopy(current.work);
    save();
  });

  // Only a change is shared, so that an idle tab never brings back an older round.
  let shared = outputs.value;
  outputs.subscribe((round) => {
    if (round || shared) writeTabRound(round);
    if (round !== shared)
      writeRound(round).catch(() => {
        saveFailed.value = true;
      });
    shared = round;
  });
}
