// The saved work other than the present table: what was replaced, here or in another tab.
import { computed } from "@preact/signals";
import { bookmark } from "./currentWork.ts";
import type { Piece } from "./format.ts";
import { labels, readWork, removePieces, writePieces } from "./savedWork.ts";

const others = computed(() => {
  const { id, fingerprint } = bookmark.value;
  return labels.value.filter((each) => each.id !== id && each.fingerprint !== fingerprint);
});

/** Of twins, only the latest. */
export const recent = computed(() =>
  others.value.filter(
    (each, _, all) => each === all.find(({ fingerprint }) => fingerprint === each.fingerprint),
  ),
);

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
