// Decides what the page opens with, and saves the user's work as it changes or is replaced.
import { computed, effect, signal, untracked } from "@preact/signals";
import { openWork, replaceWork } from "../editor/editor.ts";
import {
  EXAMPLES,
  entries,
  NO_ENTRIES,
  presentWork,
  settings,
  tableId,
  text,
  type Work,
} from "../state/inputs.ts";
import { showProblem } from "../state/notice.ts";
import { solved } from "../state/results.ts";
import { fragmentIn, fromFragment, type LinkError, toFragment } from "../storage/link.ts";
import {
  addSavedWork,
  isSameWork,
  migrateDraft,
  readSavedWork,
  readTabCopy,
  removeSavedWork,
  type Saved,
  savedWork,
  writeTabCopy,
} from "../storage/savedWork.ts";

const FIRST_WORK: Work = { ...NO_ENTRIES, text: EXAMPLES.puzzle };

const newId = (): string => Math.random().toString(36).slice(2);

/** Which piece on the shelf is this tab's present work, and when this tab last wrote it. */
const own = signal({ id: "", savedAt: 0 });

export const saveFailed = signal(false);

/** The work that was replaced, here or in another tab. */
export const recent = computed(() =>
  savedWork.value.filter(
    (each) => each.id !== own.value.id && !(lastSaved && isSameWork(each, lastSaved)),
  ),
);

let lastSaved: Saved | undefined;
/** Saves the work as it was when it last changed. */
let saveLatest = (): boolean => true;

function isWorthKeeping(work: Work): boolean {
  const untouched = Object.values(EXAMPLES).some((example) =>
    isSameWork(work, { ...NO_ENTRIES, text: example }),
  );
  return work.text.trim() !== "" && (!work.example || work.plan !== "") && !untouched;
}

function save(work: Omit<Saved, "id" | "savedAt">): boolean {
  readSavedWork();
  const { id, savedAt } = own.value;
  // A duplicated tab starts with the id of the first. Whichever saves second takes a new one.
  const taken = savedWork.value.some((each) => each.id === id && each.savedAt > savedAt);
  lastSaved = { ...work, id: taken ? newId() : id, savedAt: Date.now() };
  own.value = { id: lastSaved.id, savedAt: lastSaved.savedAt };
  const shelved = !isWorthKeeping(work) || addSavedWork(lastSaved);
  saveFailed.value = !writeTabCopy(lastSaved) || !shelved;
  return shelved;
}

function saveAsItChanges(): void {
  let seen = tableId.value;
  effect(() => {
    const work = presentWork();
    const report = solved.current.value?.report;
    if (tableId.value !== seen) {
      seen = tableId.value;
      untracked(saveLatest);
      lastSaved = undefined;
      own.value = { id: newId(), savedAt: 0 };
    }
    saveLatest = () =>
      save({
        ...work,
        summary: report?.ok ? report.summary : work.text.slice(0, 60).trim(),
        bestReturn: report?.ok ? report.bestReturn : undefined,
      });
    // A long table is slow to write, so it waits for a longer pause. Leaving the page saves at once.
    const timer = setTimeout(saveLatest, 400 + Math.min(work.text.length / 200, 5000));
    return () => clearTimeout(timer);
  });
  addEventListener("pagehide", () => saveLatest());
  document.addEventListener("visibilitychange", () => saveLatest());
}

const address = (): string => location.href.replace(/#.*/s, "");

export async function openLink(fragment: string): Promise<void> {
  try {
    replaceWork(await fromFragment(fragment));
  } catch (error) {
    showProblem((error as LinkError).message);
  }
}

function adopt(work: Work): boolean {
  replaceWork(work);
  return saveLatest();
}

/** The fragment then goes, so that a reload keeps the edits. */
async function followAddress(): Promise<void> {
  const fragment = fragmentIn(location.href);
  if (!fragment) return;
  if (!migrateDraft(fragment, adopt)) await openLink(fragment);
  history.replaceState(null, "", address());
}

export function startSession(): void {
  readSavedWork();
  const tabsOwn = readTabCopy();
  const { id, savedAt } = tabsOwn ?? { id: newId(), savedAt: 0 };
  own.value = { id, savedAt };
  lastSaved = tabsOwn ?? savedWork.value[0];
  openWork(lastSaved ?? FIRST_WORK);
  saveAsItChanges();
  migrateDraft("", adopt);
  followAddress();
  addEventListener("hashchange", followAddress);
  addEventListener("storage", readSavedWork);
}

export function clearRecent(): void {
  removeSavedWork(recent.value);
  saveLatest();
}

/** One example after another all lead back to the user's own work. */
export function openExample(title: string, table: string, printed: string): void {
  const backTo = entries.value.example?.backTo ?? presentWork();
  replaceWork({ ...NO_ENTRIES, text: table, printed, example: { title, backTo } });
}

/** Rejects with a LinkError if the table is too large. */
export async function shareLink(): Promise<string> {
  return address() + (await toFragment(text.value ?? "", settings.value));
}
