import type { Analysis, Platform } from "@topoform/model";

// What the browser stores. Every later release must read these shapes: add optional fields, or an upgrade step.

/** The design that edits are compared with: what is taken to be running. */
export interface Baseline {
  text: string;
  /** Completes "Compared with …". */
  label: string;
  at: number;
}

/** What this browser knows about a design beyond its text. It never travels in a link. */
export interface Notes {
  baseline: Baseline | null;
  /** It came from a link, and the user has not yet seen what it would run. */
  unreviewed: boolean;
  /** It was made from a plan or state, and this is what was left behind. */
  imported: { notCarried: { where: string; what: string }[] } | null;
}

export const NO_NOTES: Notes = { baseline: null, unreviewed: false, imported: null };

/** Enough to list a design without reading it. */
export interface Summary {
  name: string;
  platform: Platform;
  machines: number;
}

export interface SavedDesign extends Notes, Summary {
  id: string;
  text: string;
  savedAt: number;
}

export interface Version {
  id?: number;
  design: string;
  text: string;
  at: number;
  /** Why it was kept. Null for the routine ones, which are the only ones ever pruned. */
  label: string | null;
}

/** One write to the library. */
export interface Save {
  id: string;
  text: string;
  /** The stored text that this one was edited from; null for a design not stored yet. */
  base: string | null;
  summary: Summary;
  /** All of this tab's notes, used when the design is not in the library. */
  notes: Notes;
  /** The notes that this tab changed, which alone replace stored ones. */
  changedNotes: Partial<Notes>;
  keep: { text: string; label: string }[];
}

/** What a list shows of a design. */
export function summarise(analysis: Analysis | null): Summary {
  const topology = analysis?.topology;
  return {
    name: topology?.name || "Untitled",
    platform: topology?.platform ?? "libvirt",
    machines: topology?.machines.length ?? 0,
  };
}
