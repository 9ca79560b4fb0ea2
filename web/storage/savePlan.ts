// Decides what a save does. The rule is that what a tab shows is stored.
import { EXAMPLES, PUZZLE_RULES, type Work } from "../state/inputs.ts";
import { fingerprintOf, type Label, newId, pieceOf } from "./format.ts";

const MOST_PIECES = 50;

/** What a tab knows of its table's place in the store. */
export interface Bookmark {
  /** Of the piece that it wrote. A tab that restored its work has none, and a duplicate shares it. */
  id?: string | undefined;
  /** Of the work as it was last saved. */
  fingerprint?: string | undefined;
  /** The fingerprint of the saved work that it began with. */
  source?: string | undefined;
}

export interface Shown {
  work: Work;
  /** Once the engine has answered. */
  result?: Pick<Label, "summary" | "bestReturn"> | undefined;
  /** Another table has just taken its place. */
  isReplaced?: boolean;
  mark: Bookmark;
}

interface SavePlan {
  mark: Bookmark;
  /** The label to write with the work, or one to bring up to date. */
  write?: Label;
  relabel?: Label;
  remove: Label[];
}

/** Other settings on an example matter only while it is shown. */
function isWorthKeeping({ work, isReplaced }: Shown): boolean {
  const { text, settings, printed, plan, example } = work;
  const ownRules = !isReplaced && JSON.stringify(settings) !== JSON.stringify(PUZZLE_RULES);
  if (example) return plan !== "";
  return !Object.values(EXAMPLES).includes(text) || ownRules || printed + plan !== "";
}

export const summaryOf = ({ text, fileName }: Work, names = fileName, reading?: string): string =>
  (names ? `${names} · ` : "") + (reading ?? text.slice(0, 60).trim());

/** False once another tab has changed or removed the piece that held this tab's work. */
export const isStillStored = ({ id, fingerprint }: Bookmark, labels: Label[]): boolean =>
  labels.some((each) => each.fingerprint === fingerprint && each.id === (id ?? each.id));

/** The labels are those in the store, the latest first. */
export function planSave(shown: Shown, labels: Label[], now: number): SavePlan {
  const { work, result, mark } = shown;
  // One who deletes the rows to make room for the next table has not given up the last.
  if (!/\S/.test(work.text)) return { mark, remove: [] };
  const fingerprint = fingerprintOf(work);
  // If a duplicate has written other work under this id, the piece is now that tab's.
  const own = labels.find(
    (each) => each.id === mark.id && [mark.fingerprint, fingerprint].includes(each.fingerprint),
  );
  if (!isWorthKeeping(shown)) {
    const leftBehind = labels.filter((each) => each === own || each.fingerprint === mark.source);
    return { mark: { fingerprint }, remove: leftBehind };
  }

  // A change makes the work the latest, even within one millisecond. Saving it anew does not.
  const changed = fingerprint !== mark.fingerprint;
  const latest = labels[0]?.savedAt ?? now;
  const savedAt = changed ? Math.max(now, latest + 1) : latest - 1;
  const holdsWork = (each: Label) =>
    each.fingerprint === fingerprint && each.summary.startsWith(summaryOf(work, work.fileName, ""));
  const stored = (own ? [own] : labels).find(holdsWork);
  if (!stored) {
    const id = own?.id ?? newId();
    const summary = summaryOf(work);
    const { label } = pieceOf(work, { id, savedAt, fingerprint, summary, ...result });
    // Only for a change: with very many tabs, each would else push out another's for ever.
    const oldest = changed ? labels.filter((each) => each !== own).slice(MOST_PIECES - 1) : [];
    return { mark: { ...mark, id, fingerprint }, write: label, remove: oldest };
  }

  const isFirstSave = mark.fingerprint === undefined;
  const next = { id: own?.id, fingerprint, source: isFirstSave ? fingerprint : mark.source };
  // Another's piece keeps its summary, which may name a file, unless its total is out of date.
  const takesResult = stored === own || result?.bestReturn !== stored.bestReturn;
  const relabel = { ...stored, ...(takesResult && result), ...(changed && { savedAt }) };
  const differs = JSON.stringify(relabel) !== JSON.stringify(stored);
  return { mark: next, ...(differs && { relabel }), remove: [] };
}
