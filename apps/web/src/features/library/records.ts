import { type Analysis, PLATFORMS, type Platform } from "@topoform/model";
import type { Baseline, Notes } from "../../store/open-document.ts";

// What the browser stores. Every later release must read these shapes: add optional fields, or an upgrade step.

/** Starts the id of a design that stands for a served file. The file's path follows. */
export const FILE_PREFIX = "file:";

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
  /** Set while it is in the bin. */
  deletedAt?: number | undefined;
}

export interface Version {
  id?: number;
  design: string;
  text: string;
  at: number;
  /** Why it was kept. Null for the routine ones, which are the only ones ever pruned. */
  label: string | null;
}

/** The file of a backup that is restored. The design files beside it are for people. */
export const BACKUP_INDEX = "topoform-backup.json";

/** A design with its versions, oldest first, as a backup holds it. */
export interface BackedUp extends SavedDesign {
  versions: Pick<Version, "text" | "at" | "label">[];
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
    platform: topology?.platform ?? PLATFORMS[0],
    machines: topology?.machines.length ?? 0,
  };
}

/** The notes of a stored design. */
export function notesOf(stored: Notes): Notes {
  const { baseline, state, unapplied, unreviewed, imported, onDisk } = stored;
  const environments = Object.entries(stored).filter(([key]) => key.startsWith("environment:"));
  return { baseline, state, unapplied, unreviewed, imported, onDisk, ...Object.fromEntries(environments) };
}

/** A baseline taken now. */
export function baselineOf(text: string, label: string): Baseline {
  return { text, label, at: Date.now() };
}

/** An id for something that has none yet. */
export function freshId(): string {
  // `crypto.randomUUID` is missing on plain HTTP, which is how a lab often serves the site.
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
}
