// A build step: gives the one file its content security policy and its licence notices.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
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

// These are compiled into the engine, so no module names them.
const ENGINE_NOTICE = `Emscripten and musl, under the MIT licence as above:
Copyright (c) 2010-2014 Emscripten authors. Copyright (c) 2005-2020 Rich Felker, et al.
LLVM's libc++ and compiler-rt, under the Apache License 2.0 with LLVM Exceptions.`;

function noticesFor(modules: string[]): string {
  const folders = new Set(
    modules.flatMap((id) => id.match(/^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  const notices = [join(import.meta.dirname, ".."), ...[...folders].sort()].map((folder) => {
    const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) throw new Error(`${name} has no licence file`);
    return `${name}\n\n${readFileSync(join(folder, licence), "utf8").trim()}`;
  });
  return [...notices, ENGINE_NOTICE].join("\n\n\n");
}

export function seal(): Plugin {
  return {
    name: "seal",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const page = bundle["index.html"];
        if (page?.type !== "asset") throw new Error("The bundle has no page");
        const html = String(page.source);
        const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}" />`;
        const sealed = html.replace(
          /<meta charset[^>]*>/,
          (charset) => `${charset}\n    ${policy}`,
        );
        page.source = `${sealed}<!--\n${noticesFor([...this.getModuleIds()])}\n-->\n`;
      },
    },
  };
}
