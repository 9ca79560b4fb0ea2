// A build step: base64 gzips badly, so the engine's WebAssembly is deflated before it is encoded.
import { deflateSync } from "node:zlib";
import type { Plugin } from "vite";

/** Two places in Emscripten's code. "AGFzbQ" is how all WebAssembly begins in base64. */
const ENCODED = /(?<=base64Decode\(")AGFzbQ[^"]+/;
const STARTING = /(?<=WebAssembly\.instantiate\()binary/;

const INFLATED = `await new Response(
  new Response(binary).body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer()`;
const deflated = (base64: string) => deflateSync(Buffer.from(base64, "base64")).toString("base64");

export const deflateEngine = (): Plugin => ({
  name: "deflateEngine",
  transform: (code) =>
    ENCODED.test(code) && STARTING.test(code)
      ? code.replace(ENCODED, deflated).replace(STARTING, INFLATED)
      : undefined,
});
