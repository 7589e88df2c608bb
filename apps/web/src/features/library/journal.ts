import { saveDesign } from "./designs.ts";
import type { Save } from "./records.ts";

// IndexedDB cannot finish a write while a page closes, but localStorage can. The next page to load carries it over.

const PREFIX = "topoform.unsaved.1.";

/** Keeps a write that the library has not taken yet. False when that failed too. */
export function writeJournal(save: Save): boolean {
  try {
    localStorage.setItem(PREFIX + save.id, JSON.stringify(save));
    return true;
  } catch {
    return false;
  }
}

/** Forgets a design's kept write, once the library has it or the user has let it go. */
export function clearJournal(id: string): void {
  try {
    localStorage.removeItem(PREFIX + id);
  } catch {
    // Blocked storage holds nothing to clear.
  }
}

/** The kept write of one design, if there is one. */
export function readJournal(id: string): Save | null {
  try {
    const save: Save | null = JSON.parse(localStorage.getItem(PREFIX + id) ?? "null");
    return typeof save?.text === "string" ? save : null;
  } catch {
    return null;
  }
}

/** Moves every kept write into the library. What the library refuses stays in the journal. */
export async function replayJournal(): Promise<void> {
  try {
    for (const key of Object.keys(localStorage)) {
      const save = key.startsWith(PREFIX) ? readJournal(key.slice(PREFIX.length)) : null;
      if (!save) continue;
      await saveDesign(save);
      clearJournal(save.id);
    }
  } catch {
    // Autosave reports failing storage as soon as there is something to save.
  }
}
