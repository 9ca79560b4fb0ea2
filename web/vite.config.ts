import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { securityPolicy } from "./securityPolicy.ts";

export default defineConfig({
  base: "./",
  plugins: [viteSingleFile(), securityPolicy()],
  // A module worker does not start in a page that is opened from disk.
  worker: { format: "iife" },
  build: { outDir: "../dist", emptyOutDir: true, modulePreload: false, license: true },
});
