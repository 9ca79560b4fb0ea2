import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { PUZZLE_RULES } from "../../web/state/inputs.ts";
import { fragmentIn, fromFragment, toFragment } from "../../web/storage/link.ts";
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

test("a link is of version 2, with or without a period", async () => {
  for (const settings of [PUZZLE_RULES, { ...PUZZLE_RULES, from: "2005" }]) {
    const fragment = await toFragment("金\n5\n6", settings);
    expect(fragment).toMatch(/^#v2=[\w-]+$/);
    expect(await fromFragment(fragment)).toMatchObject({ text: "金\n5\n6", settings });
  }
});

test.each(["", ".", ")", ").", ",", "%22"])("a link that ends with %j opens", async (end) => {
  const link = `https://example.org/${await toFragment("5\n6", PUZZLE_RULES)}${end}`;
  expect(await fromFragment(fragmentIn(link))).toMatchObject({ text: "5\n6" });
  expect(fragmentIn(`${link}\n5\n6`)).toBeUndefined();
});
