// Decides what the page opens with (a link, the draft or the example), and saves as the user works.
import { effect, signal } from "@preact/signals";
import { openText } from "../editor/editor.ts";
import { doc, EXAMPLES, PUZZLE_RULES, settings } from "../state/inputs.ts";
import { complain } from "../state/notice.ts";
import { loadDraft, saveDraft } from "./draft.ts";
import { fromFragment, isLink, type LinkError, toFragment } from "./link.ts";
import type { Saved } from "./saved.ts";

/** The fragment that the present table came from; empty for the user's own draft. */
export const link = signal("");
export const saveFailed = signal(false);

const SEEN = "seen";

let pendingSave: number | undefined;

const present = (): Saved => ({ text: doc.peek()?.toString() ?? "", settings: settings.peek() });
const address = () => location.href.replace(/#.*/s, "");

function cancelSave(): void {
  clearTimeout(pendingSave);
  pendingSave = undefined;
}

function save(): void {
  cancelSave();
  saveFailed.value = !saveDraft(link.peek(), present());
}

function flush(): void {
  if (pendingSave !== undefined) save();
}

async function open(): Promise<void> {
  const fragment = isLink(location.hash) ? location.hash : "";
  let shared: Saved | undefined;
  try {
    // Edits come back with a reload or the Back button; a link that is followed anew shows its own table.
    if (fragment)
      shared = (history.state === SEEN && loadDraft(fragment)) || (await fromFragment(fragment));
  } catch (error) {
    complain((error as LinkError).message);
  }
  // An open draft may be more than the storage could take.
  if (!shared && !link.value && doc.value) return;
  flush();
  link.value = shared ? fragment : "";
  const saved = shared ?? loadDraft("") ?? { text: EXAMPLES.puzzle, settings: PUZZLE_RULES };
  openText(saved.text, saved.settings);
  cancelSave();
  if (!shared) return;
  history.replaceState(SEEN, "");
  saveDraft(fragment, shared);
}

export function startSession(): void {
  effect(() => {
    if (!doc.value || !settings.value) return;
    clearTimeout(pendingSave);
    pendingSave = window.setTimeout(save, 400);
  });
  addEventListener("pagehide", flush);
  document.addEventListener("visibilitychange", flush);
  addEventListener("hashchange", open);
  open();
}

export function returnToDraft(): void {
  history.pushState(null, "", address());
  open();
}

export function keepAsDraft(): void {
  history.replaceState(null, "", address());
  link.value = "";
  save();
}

/** Throws a LinkError if the table is too large. */
export async function shareLink(): Promise<string> {
  return address() + (await toFragment(present()));
}
