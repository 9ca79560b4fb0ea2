import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { fromFragment } from "../../web/storage/link.ts";
import VERSION_1 from "../page/version-1.json";

const linkOf = (content) => `#v1=${deflateSync(content).toString("base64url")}`;

test.each([
  ["cut off", VERSION_1.link.slice(0, -3), "damaged or cut off"],
  ["altered", `${VERSION_1.link.slice(0, -4)}AAAA`, "damaged or cut off"],
  ["malformed", linkOf('{"amount":1}\n'), "damaged or cut off"],
  ["newer", "#v9=AAAA", "newer"],
  ["oversized", linkOf(Buffer.alloc(4e7)), "too large"],
])("a link that is %s gets a message", async (_, fragment, message) => {
  await expect(fromFragment(fragment)).rejects.toThrow(message);
});
