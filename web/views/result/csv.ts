// Hands things to the user: by the clipboard, or as a file.
import type { Success } from "../../../wasm/js/index.ts";
import { tell } from "../../state/notice.ts";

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

/** The apostrophe keeps a spreadsheet from taking a name for a formula. */
function textCell(text: string): string {
  const safe = /^[=+\-@]/.test(text) ? `'${text}` : text;
  return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

export function csvOf({ schedule }: Success): string {
  const dated = schedule[0]?.firstDate !== undefined;
  const header = [
    "first month",
    "last month",
    ...(dated ? ["from", "to"] : []),
    "product",
    "units",
    "proceeds",
  ];
  const rows = schedule.map((run) => [
    run.firstMonth,
    run.lastMonth,
    ...(dated ? [run.firstDate, run.lastDate] : []),
    textCell(run.product),
    run.units,
    run.proceeds,
  ]);
  return [header, ...rows].map((cells) => `${cells.join()}\r\n`).join("");
}
