// A build step: gives the one file its content security policy and its licence notices.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

function policyFor(html: string): string {
  const hashOf = (tag: string) => {
    const content = html.match(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "s"))?.[1] ?? "";
    return `'sha256-${createHash("sha256").update(content).digest("base64")}'`;
  };
  return [
    "default-src 'none'",
    `script-src ${hashOf("script")} 'wasm-unsafe-eval'`,
    "worker-src blob:",
    `style-src ${hashOf("style")}`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** Where Vite writes the licences of what it bundles. */
const LICENCES = ".vite/license.md";

// These are compiled into the engine, so no module names them.
const ENGINE_NOTICE = `Emscripten and musl, under the MIT licence as above:
Copyright (c) 2010-2014 Emscripten authors. Copyright (c) 2005-2020 Rich Felker, et al.
LLVM's libc++ and compiler-rt, under the Apache License 2.0 with LLVM Exceptions.`;

export function securityPolicy(): Plugin {
  return {
    name: "securityPolicy",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const page = bundle["index.html"];
        if (page?.type !== "asset") throw new Error("The bundle has no page");
        const html = String(page.source);
        const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}" />`;
        const withPolicy = html
          .replace(/<meta charset[^>]*>/, `$&\n    ${policy}`)
          // Cloudflare's Rocket Loader would otherwise run the script in a way the policy forbids.
          .replace("<script ", '<script data-cfasync="false" ');
        const licences = bundle[LICENCES];
        if (licences?.type !== "asset") throw new Error("The bundle has no licences");
        delete bundle[LICENCES];
        const own = readFileSync(new URL("../LICENSE", import.meta.url), "utf8");
        page.source = `${withPolicy}<!--\n${own}\n${licences.source}\n${ENGINE_NOTICE}\n-->\n`;
      },
    },
  };
}
