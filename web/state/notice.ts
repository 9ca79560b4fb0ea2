// The one passing message at the foot of the page.
import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  /** Stays until it is dismissed. */
  problem?: boolean;
  /** A button. With one, the message stays too. */
  action?: { name: string; act: () => void } | undefined;
  /** Text to be copied by hand. */
  selectable?: string;
}

export const notice = signal<Notice>();

export function showNotice(next: Notice): void {
  notice.value = next;
  if (next.problem || next.action) return;
  setTimeout(() => {
    if (notice.value === next) notice.value = undefined;
  }, 6000);
}

export function showProblem(text: string): void {
  showNotice({ text, problem: true });
}
