// Starts the WebAssembly module, and sees to the types of what is handed to it.
import createEngine, { type Options as EngineOptions, type MainModule } from "#engine";
import { decode, MAX_BYTES } from "./decode.js";
import { unpackRuns } from "./schedule.js";
import type { Diagnostic, Failure, Input, Options } from "./types.js";

let started: Promise<MainModule> | undefined;

export function engine(): Promise<MainModule> {
  started ??= createEngine({ unpackRuns });
  return started;
}

export function refusal(code: string, message: string, source: Diagnostic["source"]): Failure {
  return { ok: false, errors: [{ code, message, source }] };
}

export function utf8Of(input: Input, source: "table" | "plan"): Uint8Array | Failure {
  const isText = typeof input === "string";
  if (!isText && !(input instanceof ArrayBuffer) && !ArrayBuffer.isView(input)) {
    return refusal("bad-input", `The ${source} must be text or bytes.`, source);
  }
  if ((isText ? input.length : sizeOf(input)) > MAX_BYTES) {
    return refusal("too-large", `The ${source} is larger than the limit of 32 MiB.`, source);
  }
  return new TextEncoder().encode(isText ? input : sizeOf(input) > 0 ? decode(input) : "");
}

/** A detached buffer is empty, and neither it nor a view of it may be read. */
function sizeOf(bytes: ArrayBuffer | ArrayBufferView): number {
  return ArrayBuffer.isView(bytes) ? bytes.buffer.byteLength && bytes.byteLength : bytes.byteLength;
}

/** A copy of the options. A number of the wrong type becomes one that is refused. */
function copyOf({ amount, lockIn, products, decimal, from, to }: Options): EngineOptions {
  const ifSet = <Value>(given: unknown, value: Value) => (given == null ? undefined : value);
  const number = (given: unknown) => ifSet(given, typeof given === "number" ? given : Number.NaN);
  return {
    amount: number(amount),
    lockIn: number(lockIn),
    products: ifSet(products, [products].flat().map(String)),
    decimal: decimal ?? undefined,
    from: ifSet(from, String(from)),
    to: ifSet(to, String(to)),
  };
}

/** Makes a call about a table. Its arguments are copied at once, before the caller can change them. */
export async function ask<Result>(
  table: Input,
  given: Options | undefined,
  call: (engine: MainModule, table: Uint8Array, options: EngineOptions) => Result,
): Promise<Result | Failure> {
  const bytes = utf8Of(table, "table");
  if ("errors" in bytes) return bytes;
  const options = copyOf(given ?? {});
  if (options.decimal !== undefined && options.decimal !== "point" && options.decimal !== "comma") {
    return refusal("bad-decimal", 'The decimal mark must be "point" or "comma".', "options");
  }
  return call(await engine(), bytes, options);
}
