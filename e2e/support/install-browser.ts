import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { browserOnPath } from "./browser.ts";

/** Fetches Playwright's own Chromium if there is none on PATH. Playwright does nothing if it has it already. */
export default function installBrowser(): void {
  if (browserOnPath()) return;
  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
  execFileSync(process.execPath, [playwright, "install", "--only-shell", "chromium"], { stdio: "inherit" });
}
