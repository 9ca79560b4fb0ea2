// The table that the command is asked about: one file, or several joined.
import { decode, MAX_BYTES } from "../decode.js";
import { joinFiles, type NamedText } from "../join.js";
import type { Diagnostic, Input } from "../types.js";
import { readInput } from "./files.js";

export async function readTable(paths: string[]): Promise<Input> {
  const files: NamedText[] = [];
  let size = 0;
  for (const name of paths) {
    const bytes = await readInput(name);
    size += bytes.length;
    if (paths.length === 1) return bytes;
    // The engine refuses this, with its usual error.
    if (size > MAX_BYTES) return new Uint8Array(size);
    files.push({ name: name === "-" ? "<stdin>" : name, text: decode(bytes) });
  }
  return joinFiles(files);
}

export type Placed = Diagnostic & { file?: string };

/** What is said of a file as a whole goes to its start. */
export function inItsFile({ inFile, ...finding }: Diagnostic): Placed {
  if (!inFile) return finding;
  const { path, line } = inFile;
  return { ...finding, file: path, ...(line > 0 ? { line } : { line: 1, column: 1, length: 0 }) };
}
