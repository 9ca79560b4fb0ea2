// Puts work into the editor: at start-up, from a link, or as an example.
import { openWork, replaceWork, revealEditor } from "../editor/editor.ts";
import { entries, NO_ENTRIES, presentWork, settings, text, type Work } from "../state/inputs.ts";
import { showProblem } from "../state/notice.ts";
import { saveAsItChanges } from "../storage/currentWork.ts";
import { fragmentIn, fromFragment, type LinkError, toFragment } from "../storage/link.ts";
import { takeDraftOf } from "../storage/olderWork.ts";

const address = (): string => location.href.replace(/#.*/s, "");

export async function openLink(fragment: string): Promise<void> {
  try {
    const work = await fromFragment(fragment);
    const { amount, lockIn } = work.settings;
    replaceWork({ ...work, linkRules: { amount, lockIn } });
  } catch (error) {
    showProblem((error as LinkError).message);
  }
}

/** The fragment then goes, so that a reload keeps the edits. */
async function followAddress(): Promise<void> {
  const fragment = fragmentIn(location.href);
  if (!fragment) return;
  const draft = takeDraftOf(fragment);
  if (draft) replaceWork(draft);
  else await openLink(fragment);
  history.replaceState(null, "", address());
}

export function startSession(work: Work): void {
  openWork(work);
  saveAsItChanges();
  followAddress();
  addEventListener("hashchange", followAddress);
}

/** One example after another all lead back to the user's own work. */
export function openExample(title: string, table: string, printed: string): void {
  const backTo = entries.value.example?.backTo ?? presentWork();
  replaceWork({ ...NO_ENTRIES, text: table, printed, example: { title, backTo } });
  revealEditor();
}

/** Rejects with a LinkError if the table is too large. */
export async function shareLink(): Promise<string> {
  return address() + (await toFragment(text.value ?? "", settings.value));
}
