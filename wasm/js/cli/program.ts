// Runs a student's program on one input, without a shell.
import { spawn } from "node:child_process";
import type { Readable } from "node:stream";
import type { Trial } from "#engine";
import { WrongCall } from "./arguments.js";
import { causeOf } from "./files.js";

/** Only the end of a stream is kept, so a program may print without end. */
function tailOf(stream: Readable): () => string {
  let tail = "";
  stream.setEncoding("utf8").on("data", (text: string) => {
    tail = (tail + text).slice(-1000);
  });
  return () => tail.trim();
}

export function runProgram(
  [program = "", ...args]: string[],
  input: string,
  seconds: number,
): Promise<Trial> {
  // In a process group of its own, so that what it starts ends with it.
  const detached = process.platform !== "win32";
  const child = spawn(program, args, { detached });
  const [printed, errorOutput] = [tailOf(child.stdout), tailOf(child.stderr)];
  // A program need not read its input.
  child.stdin.on("error", () => {}).end(input);

  const kill = () => {
    try {
      if (child.pid) process.kill(detached ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // Nothing was left of it.
    }
  };
  let timer: NodeJS.Timeout;
  process.on("exit", kill);
  child.on("exit", kill);
  return new Promise<Trial>((resolve, reject) => {
    const end = (ending: Trial["ending"], last = "") =>
      resolve({
        input,
        ending,
        printed: printed(),
        errorOutput: `${errorOutput()}\n${last}`.trim(),
      });
    timer = setTimeout(end, seconds * 1000, "timeout");
    child.on("error", (error) =>
      reject(new WrongCall(`Cannot start ${program}: ${causeOf(error)}.`)),
    );
    child.on("close", (status, signal) =>
      status === 0
        ? end("exit")
        : end("crash", signal ? `Ended by ${signal}.` : `Exit status ${status}.`),
    );
  }).finally(() => {
    clearTimeout(timer);
    process.off("exit", kill);
    if (child.exitCode === null && child.signalCode === null) kill();
    child.stdout.destroy();
    child.stderr.destroy();
  });
}
