// Asks the worker one thing at a time. A worker that fails is dropped; the next call starts anew.
import type { Calls, Reply } from "./worker.ts";
import EngineWorker from "./worker.ts?worker&inline";

export const NOT_STARTED = "The solver could not start";

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** A worker that the browser ends sends no event, so a long silence counts as its death. */
function patienceFor(table: unknown): number {
  return 10_000 + (typeof table === "string" ? table.length / 250 : 0);
}

async function send(name: keyof Calls, args: unknown[]): Promise<unknown> {
  let timer = 0;
  try {
    return await new Promise((resolve, reject) => {
      worker ??= new EngineWorker();
      worker.onmessage = ({ data }: MessageEvent<Reply>) =>
        "result" in data ? resolve(data.result) : reject(data.failure);
      worker.onerror = () => reject();
      timer = window.setTimeout(reject, patienceFor(args[0]), "The worker does not answer");
      worker.postMessage([name, ...args]);
    });
  } catch (cause) {
    const failure = worker && cause ? cause : NOT_STARTED;
    worker?.terminate();
    worker = undefined;
    throw failure;
  } finally {
    clearTimeout(timer);
  }
}

export function ask<Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
): ReturnType<Calls[Name]> {
  const reply = queue.then(() => send(name, args));
  queue = reply.catch(() => {});
  return reply as ReturnType<Calls[Name]>;
}
