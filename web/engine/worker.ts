// Runs the engine's calls off the page's thread.
import { engine } from "../../wasm/js/engine.ts";
import { checkPlan, explainAnswer, makeTests } from "../../wasm/js/index.ts";
import * as internal from "../../wasm/js/internal.ts";

const calls = { checkPlan, explainAnswer, makeTests, ...internal };

export type Calls = typeof calls;
/** An empty failure means that the engine could not start. */
export type Reply = { result: unknown } | { failure: string };

/** Handed over, long arrays cost the page's thread no copy. */
function buffersIn(result: object | undefined): ArrayBufferLike[] {
  const { details = {} } = (result ?? {}) as { details?: object };
  return Object.values(details).flatMap((value) =>
    ArrayBuffer.isView(value) ? [value.buffer] : [],
  );
}

addEventListener("message", async ({ data }: MessageEvent<[keyof Calls, ...unknown[]]>) => {
  const [name, ...args] = data;
  try {
    const result = await (calls[name] as (...args: unknown[]) => Promise<object | undefined>)(
      ...args,
    );
    postMessage({ result } satisfies Reply, { transfer: buffersIn(result) });
  } catch (error) {
    const hasStarted = await engine().catch(() => false);
    postMessage({ failure: hasStarted ? String(error) : "" } satisfies Reply);
  }
});
