// Share links: "#v2=" and the saved form, compressed with zlib, in base64url. Version 1 has no period.
// The browser's own streams do the work, since they verify the checksum, as fflate does not.
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { MAX_BYTES } from "../engine/index.ts";
import type { Settings, Work } from "../state/inputs.ts";
import { serialise, workIn } from "./format.ts";

const TAG = "#v2=";
const MAX_LINK = 500_000;
const MAX_UNPACKED = MAX_BYTES + 2 ** 20;

/** Its message is meant for the user. */
export class LinkError extends Error {}

/** Feeds the stream in small pieces, so that it can be stopped soon after the limit. */
async function transform(
  bytes: Uint8Array<ArrayBuffer>,
  stream: GenericTransformStream,
  limit: number,
  excess: string,
) {
  let sent = 0;
  const source = new ReadableStream({
    pull(controller) {
      if (sent < bytes.length) controller.enqueue(bytes.subarray(sent, sent + 4096));
      else controller.close();
      sent += 4096;
    },
  });
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const sink = new WritableStream({
    write(part) {
      size += part.length;
      if (size > limit) throw new LinkError(excess);
      parts.push(part);
    },
  });
  await source.pipeThrough(stream).pipeTo(sink);
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** The fragment of a share link, if the text is one; without a "." or ")" that a chat has added. */
export function fragmentIn(text: string): string | undefined {
  return text.trim().match(/^(?:https?|file):[^\s#]+(#v\d[\w=-]*)(?:[^\w\s=-]\S*)?$/)?.[1];
}

export async function toFragment(text: string, settings: Settings): Promise<string> {
  const excess = "This table is too large for a link. Send it as a file instead.";
  const content = new TextEncoder().encode(serialise({ ...settings, text }));
  if (content.length > MAX_UNPACKED) throw new LinkError(excess);
  const packed = await transform(
    content,
    new CompressionStream("deflate"),
    ((MAX_LINK - TAG.length) * 3) / 4,
    excess,
  );
  return TAG + toBase64url(packed);
}

export async function fromFragment(fragment: string): Promise<Work> {
  if (!/^#v[12](?!\d)/.test(fragment)) {
    throw new LinkError("This link was made by a newer Hyperinvest than this page.");
  }
  const excess = "This link is too large to open: it holds more than the page's limit.";
  if (fragment.length > MAX_LINK) throw new LinkError(excess);
  try {
    const packed = fromBase64url(fragment.slice(TAG.length));
    const content = await transform(
      packed,
      new DecompressionStream("deflate"),
      MAX_UNPACKED,
      excess,
    );
    return workIn(new TextDecoder().decode(content));
  } catch (error) {
    if (error instanceof LinkError) throw error;
    throw new LinkError("This link is damaged or cut off. Ask for it again, and copy all of it.");
  }
}
