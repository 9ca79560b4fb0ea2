// The one passing message at the foot of the page.
import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  /** Stays until it is dismissed. */
  problem?: boolean;
  /** Text to be copied by hand. */
  selectable?: string;
}

export const notice = signal<Notice>();

export function tell(next: Notice): void {
  notice.value = next;
  if (next.problem) return;
  setTimeout(() => {
    if (notice.value === next) notice.value = undefined;
  }, 4000);
}

export function complain(text: string): void {
  tell({ text, problem: true });
}
