// This tab's piece of saved work. It follows the inputs, and is saved as it changes or is replaced.
import { computed, effect, signal, untracked } from "@preact/signals";
import { EXAMPLES, NO_ENTRIES, outputs, presentWork, tableId, type Work } from "../state/inputs.ts";
import { currency, solved } from "../state/results.ts";
import { editBetween, edited } from "./edit.ts";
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
import { type Mark, planSave, type Shown, summaryOf } from "./savePlan.ts";
import {
  readBookmarks,
  readTabCopy,
  readTabRound,
  writeBookmarks,
  writeTabCopy,
  writeTabRound,
} from "./tabCopy.ts";

const TYPING_PAUSE_MS = 300;
/** Typing without a pause is saved this often: less so in many megabytes, where a save is felt. */
const longestWaitFor = (text: string): number => 600 + text.length / 10_000;

let current: Shown;
/** One for each table. It has the mark of its last save and, during a save, that one's too. */
let saves: { marks: [Mark, Mark?] } = { marks: [{}] };
let lastSave = Promise.resolve();

/** Those of the pieces that hold the present table. */
export const ownFingerprints = signal<(string | undefined)[]>([]);
export const saveFailed = signal(false);
/** At the start. Until the work changes, the tab then keeps its way back, for a reload to try. */
export const readFailed = signal(false);

/** A save that a reload cuts short may hold or not, so the bookmarks lead on from both. */
function publishMarks(): void {
  const marks = saves.marks.filter((mark) => !!mark);
  ownFingerprints.value = marks.map(({ fingerprint }) => fingerprint);
  if (readFailed.peek()) return;
  const { text, ...entries } = current.work;
  writeBookmarks(
    marks.map(({ fingerprint, text: saved }) => ({
      fingerprint,
      since: saved ? { edit: editBetween(saved, text), entries } : undefined,
    })),
  );
}

async function store(shown: Shown, table: typeof saves): Promise<void> {
  if (!(await readLabels())) throw new Error("The store does not answer");
  const plan = planSave(shown, table.marks[0], labels.value, Date.now());
  table.marks[1] = plan.mark;
  publishMarks();
  if (plan.write) await writePieces([{ label: plan.write, work: shown.work }]);
  if (plan.relabel) await relabel(plan.relabel);
  await removePieces(plan.remove);
  table.marks = [plan.mark];
  publishMarks();
}

/** One save runs at a time. */
export function save(isReplaced = false): Promise<void> {
  const [shown, table] = [{ ...current, isReplaced }, saves];
  lastSave = lastSave.then(async () => {
    saveFailed.value = await store(shown, table).then(
      () => false,
      () => true,
    );
  });
  return lastSave;
}

const labelWith = (wanted?: string) => labels.value.find((each) => each.fingerprint === wanted);

/** The tab's own work; else the latest of any tab; else the example. Likewise the round of tests. */
export async function restoreWork(): Promise<Work> {
  const older = olderWork();
  const answers = await readLabels();
  const noteFailure = () => {
    readFailed.value = true;
  };
  if (answers) await moveOlderWork(older.pieces, older.round).catch(() => {});
  else noteFailure();
  const round = older.ownRound ?? readTabRound() ?? older.round;
  outputs.value = round ?? ((answers && (await readRound().catch(noteFailure))) || "");

  const bookmarks = readBookmarks();
  const { fingerprint, since } = bookmarks.find((each) => labelWith(each.fingerprint)) ?? {};
  saves.marks = [{ fingerprint }];
  const copy = readTabCopy();
  if (copy) return copy;
  const label = labelWith(fingerprint) ?? labels.value[0];
  const work = label && (await readWork(label.id));
  saves.marks = [work ? { fingerprint: label.fingerprint, text: work.text } : {}];
  if (label && !work) noteFailure();
  if (!work) return { ...NO_ENTRIES, text: EXAMPLES.puzzle };
  return since ? { ...since.entries, text: edited(work.text, since.edit) } : work;
}

function resultOf(work: Work): Shown["result"] {
  const { report, contents } = solved.current.value ?? {};
  if (!report) return undefined;
  const paths = contents?.files.slice(0, 5).map(({ path }) => path);
  const names = work.fileName ?? paths?.filter(Boolean).join(", ");
  const { summary, bestReturn } = report.ok ? report : {};
  return { summary: summaryOf(work, names, summary), bestReturn, currency: currency.value };
}

export function saveAsItChanges(): void {
  const work = computed(presentWork);
  current = { work: work.value };
  publishMarks();
  let seen = tableId.value;
  let pauseEnds = 0;
  let deadline = Infinity;
  effect(() => {
    if (work.value !== current.work) {
      readFailed.value = false;
      writeTabCopy(undefined);
    }
    if (tableId.value !== seen) {
      seen = tableId.value;
      untracked(() => save(true));
      saves = { marks: [{}] };
      publishMarks();
    } else if (work.value !== current.work) {
      pauseEnds = performance.now() + TYPING_PAUSE_MS;
      // Saved in small steps, a held Backspace would wear the stored table away.
      if (work.value.text.length >= current.work.text.length)
        deadline = Math.min(deadline, performance.now() + longestWaitFor(work.value.text));
    }
    current = { work: work.value, result: resultOf(work.value) };
    const saveNow = () => {
      deadline = Infinity;
      save();
    };
    const timer = setTimeout(saveNow, Math.min(pauseEnds, deadline) - performance.now());
    return () => clearTimeout(timer);
  });
  onChangeInOtherTab(async () => {
    await lastSave;
    await readLabels();
    if (!labelWith(saves.marks[0].fingerprint)) save();
  });

  // A write to IndexedDB that begins as the page goes is lost, but one to the tab's copy is not.
  const leave = () => {
    publishMarks();
    if (!readFailed.value) writeTabCopy(current.work);
  };
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => {
    leave();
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
