// The command's reading and writing of files.
import { createReadStream, lstatSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { MAX_BYTES } from "../decode.js";
import { WrongCall } from "./arguments.js";

export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** Stops just past the size limit, which is enough for the input to be refused. */
export async function readInput(file: string): Promise<Uint8Array> {
  if (file === "-" && process.stdin.isTTY) console.error("Paste the text, then press Ctrl-D.");
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_BYTES) break;
    }
  } catch (error) {
    throw new WrongCall(`Cannot read ${file}: ${causeOf(error)}.`);
  }
  return Buffer.concat(chunks);
}

/** Writes a line to standard output. A reader that has gone, such as `head`, is not a fault. */
export async function print(text: string): Promise<void> {
  const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) =>
    process.stdout.once("error", resolve).write(`${text}\n`, resolve),
  );
  if (error && error.code !== "EPIPE")
    throw new WrongCall(`Cannot write the output: ${causeOf(error)}.`);
}

/** Without `force`, writes nothing if any of the files is there already. */
export function writeFolder(folder: string, files: Record<string, string>, force: boolean): void {
  const paths = Object.entries(files).map(([name, text]) => [join(folder, name), text] as const);
  let taken: string | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    if (!force) taken = paths.find(([path]) => lstatSync(path, { throwIfNoEntry: false }))?.[0];
    if (!taken) for (const [path, text] of paths) writeFileSync(path, text);
  } catch (error) {
    throw new WrongCall(`Cannot write to ${folder}: ${causeOf(error)}.`);
  }
  if (taken)
    throw new WrongCall(`${taken} exists, so nothing was written. Add --force to overwrite.`);
}

/** Gives the file's path, or nothing if it cannot be written. */
export function writeTemporary(name: string, text: string): string | undefined {
  try {
    const path = join(mkdtempSync(join(tmpdir(), "hyperinvest-")), name);
    writeFileSync(path, text);
    return path;
  } catch {
    return undefined;
  }
}
