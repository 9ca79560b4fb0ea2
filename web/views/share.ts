// Hands things to the user: by the clipboard, or as a file.
import { showNotice } from "../state/notice.ts";

/** Call it within the click: WebKit closes its clipboard at the first `await`. Rejects as `text` does. */
export async function copy(
  text: string | Promise<string>,
  confirmation: string | ((text: string) => string),
): Promise<void> {
  const written = toClipboard(text).then(
    () => true,
    () => false,
  );
  const content = await text;
  if (await written) {
    showNotice({ text: typeof confirmation === "string" ? confirmation : confirmation(content) });
  } else {
    showNotice({
      text: "The browser does not allow copying from this page. Copy from here:",
      problem: true,
      selectable: content,
    });
  }
}

async function toClipboard(text: string | Promise<string>): Promise<void> {
  if (typeof text === "string") return navigator.clipboard.writeText(text);
  // Firefox before 127 has no ClipboardItem, and does not mind the wait.
  if (!window.ClipboardItem) return navigator.clipboard.writeText(await text);
  const blob = text.then((content) => new Blob([content], { type: "text/plain" }));
  // A failure is the caller's to report.
  blob.catch(() => {});
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

export function download(name: string, type: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
