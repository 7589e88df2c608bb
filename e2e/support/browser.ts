import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** The Chromium or Chrome on PATH. Without one, Playwright uses its own. */
export function browserOnPath(): string | undefined {
  return onPath(NAMES);
}

/** The Firefox on PATH. */
export function firefoxOnPath(): string {
  const path = onPath(["firefox-esr", "firefox"]);
  if (!path) throw new Error("E2E_BROWSER=firefox needs firefox-esr or firefox on PATH.");
  return path;
}
