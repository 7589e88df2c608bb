import { create } from "zustand";
import { NO_NOTES, type Notes } from "./records.ts";

/** How far the open design's text has come on its way to where it is kept. */
export type SaveState = { state: "saved" | "saving" } | { state: "failed"; reason: string };

export interface Session {
  /** Set once the page has opened whatever its address names. */
  started: boolean;
  notes: Notes;
  browser: SaveState;
  /** The file on disk that the open design is bound to, under `topoform serve FILE`. */
  file: { name: string; save: SaveState } | null;
  /** What long work is under way. */
  working: string[];
  /** Rises whenever the library changes, in this tab or another. */
  revision: number;
}

/** What the library knows about the open design. */
export const useSession = create<Session>(() => ({
  started: false,
  notes: NO_NOTES,
  browser: { state: "saved" },
  file: null,
  working: [],
  revision: 0,
}));

/** Shows `label` with a progress bar for as long as `work` runs. */
export async function showProgress<T>(label: string, work: () => Promise<T>): Promise<T> {
  useSession.setState(({ working }) => ({ working: [...working, label] }));
  try {
    return await work();
  } finally {
    useSession.setState(({ working }) => ({ working: working.toSpliced(working.indexOf(label), 1) }));
  }
}
