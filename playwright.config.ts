import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { browserOnPath, firefoxOnPath } from "./e2e/support/browser.ts";

// E2E_PORT lets several runs share a checkout; E2E_URL tests a server that is already running.
const port = Number(process.env.E2E_PORT ?? 4179);
const site = `${import.meta.dirname}/node_modules/.cache/e2e-${port}`;
// Not at the root, so that every test also shows that the site works under a path.
const base = "/topoform/";
const url = process.env.E2E_URL ?? `http://127.0.0.1:${port}${base}`;

// E2E_BROWSER=firefox drives a stock Firefox, through WebDriver BiDi. Playwright 1.65 and later need a command that
// Firefox ESR 153 lacks, emulation.setMediaFeaturesOverride.
const browser =
  process.env.E2E_BROWSER === "firefox"
    ? { browserName: "firefox" as const, channel: "moz-firefox", launchOptions: { executablePath: firefoxOnPath() } }
    : { launchOptions: { executablePath: browserOnPath() } };

export default defineConfig({
  testDir: "e2e",
  outputDir: `test-results/${port}`,
  globalSetup: "./e2e/support/install-browser.ts",
  fullyParallel: true,
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, because speed is judged in bench/, never here.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: url,
    viewport: { width: 1600, height: 960 },
    actionTimeout: 30_000,
    serviceWorkers: "block",
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
    ...browser,
  },
  webServer: process.env.E2E_URL
    ? undefined
    : {
        command: [
          `node node_modules/vite/bin/vite.js build apps/web --outDir "${site}" --emptyOutDir --logLevel warn`,
          `node --import tsx e2e/support/serve.ts "${site}" ${port} ${base}`,
        ].join(" && "),
        url,
        timeout: 300_000,
      },
});
