// Bytes to text.
import type { Input } from "./types.js";

/** The engine's limit, known here so that a larger file need never be read whole. */
export const MAX_BYTES = 32 * 2 ** 20;

// Node 20 decodes Windows-1252 as Latin-1, which has control codes in place of these.
const FROM_0X80 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

export function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252")
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (code) => FROM_0X80.charAt(code.charCodeAt(0) - 0x80));
  }
}

export function isInput(value: unknown): value is Input {
  return typeof value === "string" || value instanceof ArrayBuffer || ArrayBuffer.isView(value);
}

/** Nothing if the input is plainly over the limit. */
export function toText(input: Input): string | undefined {
  if (typeof input === "string") return input.length > MAX_BYTES ? undefined : input;
  if (input.byteLength > MAX_BYTES) return undefined;
  return decode(input instanceof ArrayBuffer ? new Uint8Array(input) : input);
}
