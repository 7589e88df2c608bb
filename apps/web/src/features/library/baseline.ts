import { keepVersion, updateNotes } from "./autosave.ts";
import type { Baseline } from "./records.ts";
import { useSession } from "./session.ts";

/** A baseline taken now. */
export function baselineOf(text: string, label: string): Baseline {
  return { text, label, at: Date.now() };
}

/** Compares the open design with something else from now on. */
export function replaceBaseline(baseline: Baseline | null): void {
  const previous = useSession.getState().notes.baseline;
  // The record of what runs may exist nowhere else.
  if (previous && previous.text !== baseline?.text) keepVersion(previous.text, "Former baseline");
  updateNotes({ baseline });
}
