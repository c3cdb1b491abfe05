import { defineConfig } from "vitest/config";
import { HOTTEST_ONLY } from "./lib/testing/node-flags.ts";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["**/*.test.{ts,tsx}"],
    exclude: ["node_modules", ".next", ".data"],
    globalSetup: "./lib/testing/global-setup.ts",
    setupFiles: "./lib/testing/quiet-log.ts",
    // Files share a process, and so one encoder and one template database. Each test still gets a database of its own.
    isolate: false,
    maxWorkers: 2,
    execArgv: [HOTTEST_ONLY],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    server: { deps: { inline: ["next-auth"] } },
  },
});
