// Runs a student's program on one input, without a shell.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Readable } from "node:stream";
import type { Trial } from "#engine";
import { WrongCall } from "./arguments.js";
import { causeOf } from "./files.js";

/** In a process group of its own, so that what it starts ends with it. */
const detached = process.platform !== "win32";
/** Something that the program started may hold its output open, so the wait for the end is short. */
const LAST_OUTPUT_MS = 50;
const END_LENGTH = 50_000;
const ERROR_END_LENGTH = 1000;

/** AddressSanitizer names the fault at the start, and Python at the end. */
const bothEnds = (text: string, length: number): string =>
  text.length > 2 * length ? `${text.slice(0, length)}\n…\n${text.slice(-length)}` : text;

/** Of a long output only both ends are kept, so a program may print without end. */
function collect(stream: Readable): () => string {
  let kept = "";
  stream.setEncoding("utf8").on("data", (text: string) => {
    kept = bothEnds(kept + text, END_LENGTH);
  });
  return () => kept.trim();
}

/** For a source file, or a program in this folder that lacks its "./". */
function rightCallFor(file: string): string | undefined {
  if (!existsSync(file)) return;
  const word = /^[\w./-]+$/.test(file) ? file : `'${file.replaceAll("'", "'\\''")}'`;
  if (file.endsWith(".py")) return `hyperinvest stress -- python3 ${word}`;
  if (/\.(cpp|cc|cxx)$/.test(file))
    return `c++ -O2 ${word} -o solution && hyperinvest stress -- ./solution`;
  return file.includes("/") ? undefined : `hyperinvest stress -- ./${word}`;
}

async function start([program = "", ...args]: string[]): Promise<ChildProcessWithoutNullStreams> {
  try {
    const child = spawn(program, args, { detached });
    await once(child, "spawn");
    return child;
  } catch (error) {
    const call = rightCallFor(program);
    const remedy = call ? `. Call it like this:\n\n  ${call}\n` : `: ${causeOf(error)}.`;
    throw new WrongCall(`Cannot start ${program}${remedy}`);
  }
}

export async function runProgram(
  command: string[],
  input: string,
  seconds: number,
): Promise<Trial> {
  const child = await start(command);
  const [printed, errorOutput] = [collect(child.stdout), collect(child.stderr)];
  // A program need not read its input.
  child.stdin.on("error", () => {}).end(input);

  const kill = () => {
    try {
      if (child.pid) process.kill(detached ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // Nothing was left of it.
    }
  };
  /** Gives up in silence when the time is over. */
  const waitFor = (event: string, ms: number) =>
    once(child, event, { signal: AbortSignal.timeout(Math.ceil(ms)) }).catch(() => undefined);
  let closed = false;
  child.on("close", () => {
    closed = true;
  });
  process.on("exit", kill);
  const exited = await waitFor("exit", seconds * 1000);
  kill();
  process.off("exit", kill);
  if (!closed) await waitFor("close", LAST_OUTPUT_MS);
  for (const stream of child.stdio) stream?.destroy();

  const { exitCode, signalCode } = child;
  const ending = !exited ? "timeout" : exitCode === 0 ? "exit" : "crash";
  const how = signalCode ? `Ended by ${signalCode}.` : `Exit status ${exitCode}.`;
  return {
    input,
    ending,
    printed: printed(),
    errorOutput:
      `${bothEnds(errorOutput(), ERROR_END_LENGTH)}\n${ending === "crash" ? how : ""}`.trim(),
  };
}
