// Puts files into one text, in the form that the reader splits again.

export interface NamedText {
  name: string;
  text: string;
}

/** The line above a file. A name cannot break out of it. */
const titleOf = (name: string): string =>
  `==> ${name.replace(/\p{Cc}/gu, " ").trim() || "file"} <==\n`;

/** Each file as whole lines, under its name unless it brings such a line along. */
export function titled({ name, text }: NamedText): { title: string; lines: string } {
  return {
    title: /^==> .* <==/.test(text) ? "" : titleOf(name),
    lines: text.endsWith("\n") ? text : `${text}\n`,
  };
}

export function joinFiles(files: NamedText[]): string {
  return files.flatMap((file) => Object.values(titled(file))).join("");
}
