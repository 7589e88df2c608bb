/** The design that edits are compared with: what is taken to be running. */
export interface Baseline {
  text: string;
  /** Completes "Compared with …". */
  label: string;
  at: number;
}

/** An OpenTofu state. Its `text` is the JSON of what `readState` keeps, which holds no secret. */
export interface KeptState extends Baseline {
  serial: number | null;
  /** The user has said that nothing was applied after it. That holds until the next export. */
  isCurrent?: boolean;
}

/** A former baseline. It may still be what runs, and the export that followed it would cost it a disk. */
export interface Unapplied {
  text: string;
  /** That of a state which showed the same losses, so that any later state tells whether they have happened. */
  serial: number | null;
}

/** Something that an import left out, and why. */
export interface LeftOut {
  where: string;
  what: string;
}

/** What this browser knows about a design beyond its text. It is stored, and never travels in a link. */
export interface Notes {
  baseline: Baseline | null;
  /** With one, `baseline` only fills in what a state cannot tell, and guards against its being out of date. */
  state?: KeptState | null | undefined;
  unapplied?: Unapplied[] | undefined;
  /** It came from a link, and the user has not yet seen what it would run. */
  unreviewed: boolean;
  /** It was made from a plan or state, and this is what was left behind. */
  imported: { notCarried: LeftOut[]; refused?: LeftOut[] } | null;
  /** What its served file held when last seen, and whether the designer wrote that. */
  onDisk?: { text: string; ours: boolean } | undefined;
  /** Each has a key of its own, so that two tabs can export one each. */
  [environment: `environment:${string}`]: Running | undefined;
}

/** The notes of what runs, which each environment has for itself. */
export type Running = Pick<Notes, "baseline" | "state" | "unapplied">;

export const NO_NOTES: Notes = { baseline: null, unreviewed: false, imported: null };

/** How far a design's text has come on its way to where it is kept. */
export type SaveState = { state: "saved" | "saving" } | { state: "failed"; reason: string };

export type FileState =
  | SaveState
  /** The server has another file now, of this name. */
  | { state: "replaced"; by: string }
  /** The same lines changed here and on disk, where the file now holds `theirs`. */
  | { state: "conflict"; theirs: string };

/** How safe the open design is. */
export interface Keeping {
  browser: SaveState;
  /** The file that it stands for, under `topoform serve FILE`. */
  file: { path: string; name: string; save: FileState } | null;
  /** What another tab has done with it. */
  deleted: "to the bin" | "for good" | null;
}

export const KEPT: Keeping = { browser: { state: "saved" }, file: null, deleted: null };

/** The owner of the open design. The object is its identity: work that outlasts it must not touch the next one. */
export interface OpenDocument {
  readonly id: string;
  readonly text: string;
  readonly openedWith: string;
  readonly notes: Notes;
  readonly keeping: Keeping;
  notesOf(environment: string | undefined): Notes;
}
