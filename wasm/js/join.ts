// Puts files into one text, in the form that the reader splits again.

export interface NamedText {
  name: string;
  text: string;
}

/** The line above a file. A name cannot break out of it. */
const titleOf = (name: string): string =>
  `==> ${name.replace(/\p{Cc}/gu, " ").trim() || "file"} <==\n`;

/** Each file as whole lines, under its name unless it brings such a line along. */
export function joinFiles(files: NamedText[]): string {
  const linesOf = ({ name, text }: NamedText) =>
    (/^==> .* <==/.test(text) ? "" : titleOf(name)) + text + (text.endsWith("\n") ? "" : "\n");
  return files.map(linesOf).join("");
}
