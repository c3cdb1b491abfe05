import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/find-chromium.js";

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  globalSetup: "./lib/testing/global-setup.ts",
  fullyParallel: true,
  // A test spends about a third of its time waiting, so three keep two cores busy.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      args: ["--disable-background-networking", "--disable-component-update"],
    },
  },
});
