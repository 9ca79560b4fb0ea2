import { defineConfig } from "vitest/config";

export default defineConfig({ test: { dir: "tests/api", testTimeout: 60_000 } });
