// Bytes to text.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** The engine's limit, known here so that a larger file need never be read whole. */
export const MAX_BYTES = 32 * 2 ** 20;

/** UTF-8; else what a byte-order mark says; else Windows-1252. */
export function decode(bytes: ArrayBuffer | ArrayBufferView): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes as Uint8Array);
  } catch {
    return legacyHookDecode(bytes, "windows-1252");
  }
}
