// This tab's piece of saved work. It follows the inputs, and is saved as it changes or is replaced.
import { computed, effect, signal, untracked } from "@preact/signals";
import { EXAMPLES, NO_ENTRIES, outputs, presentWork, tableId, type Work } from "../state/inputs.ts";
import { solved } from "../state/results.ts";
import { olderWork } from "./olderWork.ts";
import {
  labels,
  moveOlderWork,
  onChangeInOtherTab,
  readLabels,
  readRound,
  readWork,
  relabel,
  removePieces,
  writePieces,
  writeRound,
} from "./savedWork.ts";
import { type Bookmark, isStillStored, planSave, type Shown, summaryOf } from "./savePlan.ts";
import {
  readBookmark,
  readTabCopy,
  readTabRound,
  writeBookmark,
  writeTabCopy,
  writeTabRound,
} from "./tabCopy.ts";

const TYPING_PAUSE_MS = 300;

/** Its `mark` is one object for each table, which each of its saves brings up to date. */
let current: Shown;
let lastSave = Promise.resolve();

/** The present table's. */
export const bookmark = signal<Bookmark>({});
export const saveFailed = signal(false);

async function store(shown: Shown): Promise<void> {
  if (!(await readLabels())) throw new Error("The store does not answer");
  const plan = planSave(shown, labels.value, Date.now());
  // First, so that the piece never shows in Recent.
  shown.mark.id = plan.mark.id;
  bookmark.value = { ...current.mark };
  if (plan.write) await writePieces([{ label: plan.write, work: shown.work }]);
  if (plan.relabel) await relabel(plan.relabel);
  await removePieces(plan.remove);
  Object.assign(shown.mark, { source: undefined }, plan.mark);
}

/** One save runs at a time. */
export function save(isReplaced = false): Promise<void> {
  const shown = { ...current, isReplaced };
  lastSave = lastSave.then(async () => {
    saveFailed.value = await store(shown).then(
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
  const answers = await readLabels();
  saveFailed.value = !answers;
  if (answers) await moveOlderWork(older.pieces, older.round).catch(() => {});
  const sharedRound = older.round ?? (answers ? await readRound().catch(() => "") : "");
  outputs.value = older.ownRound ?? readTabRound() ?? sharedRound ?? "";

  const mark = readBookmark();
  const copy = readTabCopy();
  bookmark.value = copy ? mark : {};
  if (copy) return copy;
  // By its id, if the reload came in the middle of a save.
  const own =
    labels.value.find(({ fingerprint }) => fingerprint === mark.fingerprint) ??
    labels.value.find(({ id }) => id === mark.id);
  const { id, fingerprint } = own ?? labels.value[0] ?? {};
  const work = id && (await readWork(id));
  if (work) bookmark.value = { ...(own ? mark : { source: fingerprint }), fingerprint };
  return work || { ...NO_ENTRIES, text: EXAMPLES.puzzle };
}

function resultOf(work: Work): Shown["result"] {
  const { report, contents } = solved.current.value ?? {};
  if (!report) return undefined;
  const paths = contents?.files.slice(0, 5).map(({ path }) => path);
  const names = work.fileName ?? paths?.filter(Boolean).join(", ");
  const { summary, bestReturn } = report.ok ? report : {};
  return { summary: summaryOf(work, names, summary), bestReturn };
}

export function saveAsItChanges(): void {
  const work = computed(presentWork);
  current = { work: work.value, mark: { ...bookmark.value } };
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
    await lastSave;
    await readLabels();
    if (!isStillStored(current.mark, labels.value)) save();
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
