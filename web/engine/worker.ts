// Runs the engine's calls off the page's thread.
import { checkPlan, explainAnswer, makeTests, solve } from "../../wasm/js/index.ts";
import { details, lessons } from "../../wasm/js/internal.ts";

const calls = { solve, checkPlan, explainAnswer, makeTests, details, lessons };

export type Calls = typeof calls;
export type Reply = { result: unknown } | { failure: string };

addEventListener("message", async ({ data }: MessageEvent<[keyof Calls, ...unknown[]]>) => {
  const [name, ...args] = data;
  try {
    const result = await (calls[name] as (...args: unknown[]) => Promise<object>)(...args);
    const arrays = Object.values(result).filter((value) => value instanceof Float64Array);
    postMessage({ result } satisfies Reply, { transfer: arrays.map(({ buffer }) => buffer) });
  } catch (error) {
    postMessage({ failure: String(error) } satisfies Reply);
  }
});
