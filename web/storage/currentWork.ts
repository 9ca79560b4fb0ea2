// This tab's piece of saved work. It follows the inputs, and is saved as it changes or is replaced.
import { computed, effect, signal, untracked } from "@preact/signals";
import { EXAMPLES, NO_ENTRIES, outputs, presentWork, tableId, type Work } from "../state/inputs.ts";
import { solved } from "../state/results.ts";
import type { Saved } from "./format.ts";
import {
  addSavedWork,
  isSameWork,
  isUnsaved,
  migrate,
  readOutputs,
  readSavedWork,
  readTabCopy,
  removeSavedWork,
  savedWork,
  writeOutputs,
  writeTabCopy,
} from "./savedWork.ts";

const newIdentity = () => ({ id: Math.random().toString(36).slice(2), savedAt: 0 });

/** The work as it last changed; `savedAt` is when this tab last wrote it. */
const current = signal<Saved>({
  ...NO_ENTRIES,
  text: EXAMPLES.puzzle,
  summary: "",
  ...newIdentity(),
});

function update(change: Partial<Saved>): void {
  current.value = { ...current.peek(), ...change };
}

export const saveFailed = signal(false);

/** The work that was replaced, here or in another tab. */
export const recent = computed(() =>
  savedWork.value.filter(
    (each) => each.id !== current.value.id && !isSameWork(each, current.value),
  ),
);

/** The pieces of Recent for which the storage has no room. */
export const unstored = computed(() => recent.value.filter(isUnsaved));

function isWorthKeeping(work: Work): boolean {
  const untouched = Object.values(EXAMPLES).some((example) =>
    isSameWork(work, { ...NO_ENTRIES, text: example }),
  );
  return work.text.trim() !== "" && (!work.example || work.plan !== "") && !untouched;
}

/** False if the storage did not take it. */
export function save(): boolean {
  readSavedWork();
  const { id, savedAt } = current.value;
  // A duplicated tab starts with the id of the first. Whichever saves second takes a new one.
  const taken = savedWork.value.some((each) => each.id === id && each.savedAt > savedAt);
  // Two saves may fall in one millisecond, and the second must still be the latest.
  const now = Math.max(Date.now(), (savedWork.value[0]?.savedAt ?? 0) + 1);
  update({ ...(taken && newIdentity()), savedAt: now });
  const kept = !isWorthKeeping(current.value) || addSavedWork(current.value);
  saveFailed.value = !writeTabCopy(current.value) || !kept;
  return kept;
}

/** The tab's own work; else the latest of any tab; else the example. */
export function restoreWork(): Work {
  readSavedWork();
  const [own, shared] = [readTabCopy(), readOutputs()];
  outputs.value = own?.outputs ?? shared ?? savedWork.value[0]?.outputs ?? "";
  if (outputs.value) writeOutputs(outputs.value, shared === undefined);
  const [latest] = savedWork.value.map(migrate);
  update(own ? migrate(own) : { ...latest, ...newIdentity() });
  return current.value;
}

/** Until the engine has answered, work that was saved before keeps its label. */
function labelOf(work: Work): Pick<Saved, "summary" | "bestReturn"> {
  const { report, contents } = solved.current.value ?? {};
  if (report?.ok) {
    const files =
      work.fileName ??
      contents?.files
        .map(({ path }) => path)
        .slice(0, 5)
        .filter(Boolean)
        .join(", ");
    return {
      summary: files ? `${files} · ${report.summary}` : report.summary,
      bestReturn: report.bestReturn,
    };
  }
  const known = [current.peek(), ...savedWork.peek()].find((each) => isSameWork(each, work));
  return {
    summary: known?.summary || work.text.slice(0, 60).trim(),
    bestReturn: known?.bestReturn,
  };
}

export function saveAsItChanges(): void {
  let seen = tableId.value;
  effect(() => {
    const work = presentWork();
    if (tableId.value !== seen) {
      seen = tableId.value;
      untracked(save);
      update(newIdentity());
    }
    update({ ...work, ...labelOf(work) });
    // A long table is slow to write, so it waits for a longer pause. Leaving the page saves at once.
    const timer = setTimeout(save, 400 + Math.min(work.text.length / 200, 5000));
    return () => clearTimeout(timer);
  });
  // Only a change is written, so that an idle tab never brings back an older round.
  let written = outputs.value;
  outputs.subscribe((round) => {
    if (round !== written) writeOutputs(round, true);
    written = round;
  });
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  addEventListener("storage", readSavedWork);
}

export function keepInRecent(pieces: Saved[], keep: boolean): void {
  if (keep) pieces.forEach(addSavedWork);
  else removeSavedWork(pieces);
  save();
}
