import { type State, useStore } from "../store/store.ts";

const STORAGE_KEY = "topoform.v1.theme";

function systemIsDark(): MediaQueryList {
  return matchMedia("(prefers-color-scheme: dark)");
}

function storedTheme(): State["theme"] | null {
  try {
    const stored = localStorage.getItem(STORAGE_KEY);
    return stored === "light" || stored === "dark" ? stored : null;
  } catch {
    return null;
  }
}

function show(chosen: State["theme"] | null): void {
  const theme = chosen ?? (systemIsDark().matches ? "dark" : "light");
  document.documentElement.dataset.theme = theme;
  useStore.setState({ theme });
}

/** Chooses a theme for this browser; null follows the system. */
export function setTheme(theme: State["theme"] | null): void {
  show(theme);
  try {
    if (theme) localStorage.setItem(STORAGE_KEY, theme);
    else localStorage.removeItem(STORAGE_KEY);
  } catch {
    // With storage blocked, the choice lasts until the page is closed.
  }
}

/** Shows the chosen theme, and follows the system's while there is none. */
export function startTheme(): void {
  show(storedTheme());
  systemIsDark().addEventListener("change", () => show(storedTheme()));
}
