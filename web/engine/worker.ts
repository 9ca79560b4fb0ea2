// Runs the engine's calls off the page's thread.
import { checkPlan, explainAnswer, makeTests, solve } from "../../wasm/js/index.ts";
import { diagnose, examples, outline, solveInDetail } from "../../wasm/js/internal.ts";

const calls = {
  solve,
  checkPlan,
  explainAnswer,
  makeTests,
  solveInDetail,
  diagnose,
  examples,
  outline,
};

export type Calls = typeof calls;
export type Reply = { result: unknown } | { failure: string };

addEventListener("message", async ({ data }: MessageEvent<[keyof Calls, ...unknown[]]>) => {
  const [name, ...args] = data;
  try {
    const result = await (calls[name] as (...args: unknown[]) => Promise<object>)(...args);
    postMessage({ result } satisfies Reply);
  } catch (error) {
    postMessage({ failure: String(error) } satisfies Reply);
  }
});
