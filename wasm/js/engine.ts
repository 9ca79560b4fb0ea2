// Starts the WebAssembly module, and checks that what is handed to it has the right types.
import createEngine, { type Settings } from "#engine";
import { isInput, toText } from "./decode.js";
import type { Engine } from "./raw.js";
import { refusal, tooLarge } from "./reports.js";
import type { Failure, Input, Options } from "./types.js";

let started: Promise<Engine> | undefined;

export function engine(): Promise<Engine> {
  started ??= createEngine() as Promise<Engine>;
  return started;
}

export function textOf(input: Input, source: "table" | "plan"): string | Failure {
  if (!isInput(input)) return refusal("bad-input", `The ${source} must be text or bytes.`, source);
  return toText(input) ?? tooLarge(source);
}

/** A value of the wrong type becomes one that the engine refuses in its own words. */
export function settingsOf(options: Options | null | undefined): Settings {
  const { amount, lockIn, products, decimal } = options ?? {};
  const number = (value: unknown) => (typeof value === "number" ? value : Number.NaN);
  return {
    amount: amount == null ? undefined : number(amount),
    lockIn: lockIn == null ? undefined : number(lockIn),
    products: products == null ? undefined : [products].flat().map(String),
    decimal: decimal == null ? undefined : String(decimal),
  };
}
