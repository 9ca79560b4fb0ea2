// A build step: base64 gzips badly, so the engine's WebAssembly is deflated before it is encoded.
import { deflateRawSync } from "node:zlib";
import type { Plugin } from "vite";

/** The call that decodes it. "AGFzbQ" is how all WebAssembly begins in base64. */
const DECODING = /base64Decode\("(AGFzbQ[^"]+)"\)/;

export const deflateEngine = (): Plugin => ({
  name: "deflateEngine",
  transform(code) {
    const [call, base64 = ""] = code.match(DECODING) ?? [];
    if (!call) return;
    const deflated = deflateRawSync(Buffer.from(base64, "base64"), { level: 9 }).toString("base64");
    const inflating = code.replace(call, `inflateSync(base64Decode("${deflated}"))`);
    return `import { inflateSync } from "fflate";\n${inflating}`;
  },
});
