// Hands things to the user: by the clipboard, or as a file.
import { tell } from "../state/notice.ts";

export async function copy(text: string, confirmation: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    tell({ text: confirmation });
  } catch {
    tell({
      text: "The browser keeps its clipboard closed. Copy from here:",
      problem: true,
      selectable: text,
    });
  }
}

export function download(name: string, type: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
