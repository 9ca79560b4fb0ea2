// The table that the command is asked about: one file, or several joined.
import { decode, MAX_BYTES } from "../decode.js";
import { joinFiles, type NamedText, titled } from "../join.js";
import type { Diagnostic, Input } from "../types.js";
import { readInput } from "./files.js";

export type Placed = Diagnostic & { file?: string };

export interface Table {
  input: Input;
  /** With several files, gives a finding its own file, and its line there. */
  place: (finding: Diagnostic) => Placed;
}

const countLines = (text: string): number => text.split(/\r\n?|\n/).length - 1;

export async function readTable(paths: string[]): Promise<Table> {
  const unplaced = (input: Input): Table => ({ input, place: (finding) => finding });
  const files: NamedText[] = [];
  let size = 0;
  for (const name of paths) {
    const bytes = await readInput(name);
    size += bytes.length;
    if (paths.length === 1) return unplaced(bytes);
    // The engine refuses this, with its usual error.
    if (size > MAX_BYTES) return unplaced(new Uint8Array(size));
    files.push({ name: name === "-" ? "<stdin>" : name, text: decode(bytes) });
  }

  let passed = 0;
  const starts = files.map((file) => {
    const { title, lines } = titled(file);
    const start = { file: file.name, top: passed + 1, above: passed + countLines(title) };
    passed = start.above + countLines(lines);
    return start;
  });
  const place = (finding: Diagnostic): Placed => {
    const { line = 0, source } = finding;
    const start = source === "table" && starts.findLast(({ top }) => top <= line);
    if (!start) return finding;
    // What is said of a file as a whole stands at the line with its name.
    const position =
      line > start.above ? { line: line - start.above } : { line: 1, column: 1, length: 0 };
    return { ...finding, file: start.file, ...position };
  };
  return { input: joinFiles(files), place };
}
