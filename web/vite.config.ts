import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { deflateEngine } from "./deflateEngine.ts";
import { securityPolicy } from "./securityPolicy.ts";

export default defineConfig({
  base: "./",
  plugins: [viteSingleFile(), securityPolicy()],
  // A module worker does not start in a page that is opened from disk.
  worker: { format: "iife", plugins: () => [deflateEngine()] },
  build: { outDir: "../dist", emptyOutDir: true, modulePreload: false, license: true },
});
