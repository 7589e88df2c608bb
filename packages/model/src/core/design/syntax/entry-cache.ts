import type { Json } from "../../values.ts";
import { LIMITS } from "../limits.ts";

/** What reading an entry gave. Offsets count from the entry's start. */
export interface KnownEntry {
  key: string;
  keyEnd: number;
  lead: number;
  end: number;
  json: Json;
}

let recent = new Map<string, KnownEntry>();
let older = new Map<string, KnownEntry>();
let held = 0;

/**
 * Entries by their text. An edit leaves most of a design as it was, so most of it need not be read again, and its
 * values keep their identity, which lets later stages skip them too.
 */
export const entryCache = {
  get(text: string): KnownEntry | undefined {
    const known = recent.get(text);
    if (known) return known;
    const aged = older.get(text);
    if (aged) recent.set(text, aged);
    return aged;
  },

  set(text: string, entry: KnownEntry): void {
    recent.set(text, entry);
  },

  /** Call once for each text read. A key keeps the whole text that it was cut from alive, so that is what counts. */
  age(length: number): void {
    held += length + 4096;
    if (held <= LIMITS.bytes) return;
    older = recent;
    recent = new Map();
    held = length;
  },
};
