// Decides what a save does. The rule is that what a tab shows is stored.
import { EXAMPLES, PUZZLE_RULES, type Work } from "../state/inputs.ts";
import { editBetween } from "./edit.ts";
import { fingerprintOf, type Label, newId, pieceOf } from "./format.ts";

/** The pieces that Recent keeps, the present one among them. */
const MOST_IN_RECENT = 50;

/** What a page knows of its table's last save. It lasts until the page is closed or reloaded. */
export interface Mark {
  fingerprint?: string | undefined;
  text?: string;
  /** Of the piece that this page wrote, which no other may write over. */
  id?: string | undefined;
  /** The fingerprint of the work that it showed first. Only that may go with its own piece. */
  source?: string | undefined;
}

export interface Shown {
  work: Work;
  /** Once the engine has answered. */
  result?: Pick<Label, "summary" | "bestReturn" | "currency"> | undefined;
  /** Another table has just taken its place. */
  isReplaced?: boolean;
}

interface SavePlan {
  mark: Mark;
  /** The label to write with the work, or one to bring up to date. */
  write?: Label;
  relabel?: Label;
  remove: Label[];
}

/** Other settings on an example matter only while it is shown. */
function isWorthKeeping({ work, isReplaced }: Shown): boolean {
  const { text, settings, printed, plan, example } = work;
  const ownRules = !isReplaced && JSON.stringify(settings) !== JSON.stringify(PUZZLE_RULES);
  if (example?.title) return plan !== "";
  return !Object.values(EXAMPLES).includes(text) || ownRules || printed + plan !== "";
}

export const summaryOf = ({ text, fileName }: Work, names = fileName, reading?: string): string =>
  (names ? `${names} · ` : "") + (reading ?? text.slice(0, 60).trim());

/** Of pieces with one fingerprint, the first. */
export const withoutCopies = (labels: Label[]): Label[] =>
  labels.filter((each) => each === labels.find((first) => first.fingerprint === each.fingerprint));

function isMostlyGone(old: string, text: string): boolean {
  const { from, to } = editBetween(old, text);
  return to - from > old.length / 2;
}

/** The labels are those in the store, the latest first. */
export function planSave(shown: Shown, last: Mark, labels: Label[], now: number): SavePlan {
  const { work, result } = shown;
  const { text } = work;
  const fingerprint = fingerprintOf(work);
  if (!/\S/.test(text)) return { mark: { fingerprint, text }, remove: [] };

  // One who deletes the rows to make room for the next table has not given up the last.
  const before = isMostlyGone(last.text ?? "", text) ? {} : last;
  const own = labels.filter(({ id }) => id === before.id);
  const others = labels.filter(({ id }) => id !== before.id);
  const source = before.source ?? fingerprint;
  if (!isWorthKeeping(shown)) {
    // Else a new tab would open the edited example again. A plan may be another tab's work.
    const begunWith = others.filter((each) => each.fingerprint === source && !each.plan);
    return { mark: { fingerprint, text }, remove: [...own, ...begunWith] };
  }

  // A change makes the work the latest, even within one millisecond. Saving it anew does not.
  const changed = fingerprint !== last.fingerprint;
  const latest = labels[0]?.savedAt ?? now;
  const savedAt = changed ? Math.max(now, latest + 1) : latest - 1;
  const stored = [...others, ...own].find((each) => each.fingerprint === fingerprint);
  const id = (stored ?? own[0])?.id ?? newId();
  const isOwn = !others.some((each) => each.id === id);

  // Only a change pushes out the oldest: with very many tabs, each would else do so for ever.
  const rest = withoutCopies(others.filter((each) => each.fingerprint !== fingerprint));
  const kept = changed ? rest.slice(0, MOST_IN_RECENT - 1) : rest;
  const remove = labels.filter((each) => each.id !== id && !kept.includes(each));
  const plan = { mark: { fingerprint, text, source, id: isOwn ? id : undefined }, remove };

  const isRenamed = changed && !stored?.summary.startsWith(summaryOf(work, work.fileName, ""));
  if (!stored || isRenamed) {
    const label = { id, savedAt, fingerprint, summary: summaryOf(work), ...result };
    return { ...plan, write: pieceOf(work, label).label };
  }
  // Another's piece keeps its label, which may name a file, unless its total is out of date.
  const takesResult = isOwn || result?.bestReturn !== stored.bestReturn;
  const relabel = { ...stored, ...(takesResult && result), ...(changed && { savedAt }) };
  return JSON.stringify(relabel) === JSON.stringify(stored) ? plan : { ...plan, relabel };
}
