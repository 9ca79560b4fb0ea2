// Reads the earlier formats: pieces of version 2, drafts of version 1, and a round of tests.
import type { Work } from "../state/inputs.ts";
import {
  attempt,
  checkedWork,
  deserialise,
  fingerprintOf,
  newId,
  type Piece,
  pieceOf,
  workIn,
} from "./format.ts";
import { KEY_OF_ROUND, KEY_OF_WORK } from "./tabCopy.ts";

const KEY_OF_DRAFT = "hyperinvest.draft.v1";

/** Its key is its id. Some pieces hold a round. */
interface OlderPiece extends Piece {
  round?: string;
}

/** A second plan becomes a piece of its own. Throws if the content is malformed. */
function piecesIn(content: string, id: string): OlderPiece[] {
  const { savedAt, summary, bestReturn, formerPlan, outputs, ...given } = deserialise(content);
  if (typeof summary !== "string" || !Number.isFinite(savedAt)) return [];
  const labelled = (work: Work, id: string, savedAt: number) =>
    pieceOf(work, { id, savedAt, summary, bestReturn, fingerprint: fingerprintOf(work) });
  const piece = { ...labelled(checkedWork(given), id, savedAt), round: outputs };
  if (!formerPlan) return [piece];
  return [
    piece,
    labelled(checkedWork({ ...given, plan: formerPlan }), `${id}-former`, savedAt - 1),
  ];
}

function draftIn(content: string, id: string): OlderPiece[] {
  const work = workIn(content);
  const summary = work.text.slice(0, 60).trim();
  return [pieceOf(work, { id, savedAt: Date.now(), summary, fingerprint: fingerprintOf(work) })];
}

/** The latest first. What cannot be read is skipped. */
export function olderPieces(): OlderPiece[] {
  const shared = (attempt(() => Object.keys(localStorage)) ?? []).flatMap((key) => {
    if (!key.startsWith(KEY_OF_WORK) && key !== KEY_OF_DRAFT) return [];
    return attempt(() => (key === KEY_OF_DRAFT ? draftIn : piecesIn)(localStorage[key], key)) ?? [];
  });
  return shared.sort((a, b) => b.label.savedAt - a.label.savedAt);
}

/** All that is to be moved. The tab's copy may have a second plan too. */
export function olderWork() {
  const shared = olderPieces();
  const [own, formerPlan] = attempt(() => piecesIn(sessionStorage[KEY_OF_WORK], newId())) ?? [];
  const round: string | undefined = attempt(() => localStorage[KEY_OF_ROUND]) ?? shared[0]?.round;
  return { pieces: shared.concat(formerPlan ?? []), round, ownRound: own?.round };
}

export function removeOlderWork(keys: string[]): void {
  for (const key of keys) attempt(() => localStorage.removeItem(key));
}

/** Edits to a link of version 1 were kept for one tab, under the link's fragment. */
export function takeDraftOf(fragment: string): Work | undefined {
  const work = attempt(() => workIn(sessionStorage[KEY_OF_DRAFT + fragment]));
  if (work) sessionStorage.removeItem(KEY_OF_DRAFT + fragment);
  return work;
}
