import type { Save } from "./records.ts";

const PREFIX = "topoform.unsaved.1.";

/**
 * Writes that the library has not taken yet. IndexedDB cannot finish a write while a page closes, but localStorage
 * can, and the next page to load carries it over. Each writer has a key of its own, since two tabs may close at once.
 */
export class Journal {
  /** A function, because even naming localStorage throws where it is blocked. */
  private readonly storage: () => Storage;

  constructor(storage: () => Storage) {
    this.storage = storage;
  }

  /** False when this failed too. */
  write(key: string, save: Save): boolean {
    try {
      this.storage().setItem(PREFIX + key, JSON.stringify(save));
      return true;
    } catch {
      return false;
    }
  }

  clear(key: string): void {
    try {
      this.storage().removeItem(PREFIX + key);
    } catch {
      // Blocked storage holds nothing to clear.
    }
  }

  entries(): { key: string; save: Save }[] {
    try {
      const keys = Object.keys(this.storage()).filter((key) => key.startsWith(PREFIX));
      return keys.map((key) => ({
        key: key.slice(PREFIX.length),
        save: JSON.parse(this.storage().getItem(key) ?? ""),
      }));
    } catch {
      return [];
    }
  }
}
