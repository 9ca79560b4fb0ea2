// The saved work other than the present table: what was replaced, here or in another tab.
import { computed } from "@preact/signals";
import { ownFingerprints } from "./currentWork.ts";
import type { Piece } from "./format.ts";
import { labels, readWork, removePieces, writePieces } from "./savedWork.ts";
import { withoutCopies } from "./savePlan.ts";

const others = computed(() =>
  labels.value.filter(({ fingerprint }) => !ownFingerprints.value.includes(fingerprint)),
);

export const recent = computed(() => withoutCopies(others.value));

/** Removes them all, and gives a function that brings them back, or removes them again. */
export async function clearRecent(): Promise<(keep: boolean) => Promise<void>> {
  const removed = others.value;
  const pieces: Piece[] = [];
  for (const label of removed) {
    const work = await readWork(label.id);
    if (work) pieces.push({ label, work });
  }
  await removePieces(removed);
  return (keep) => (keep ? writePieces(pieces) : removePieces(removed));
}
