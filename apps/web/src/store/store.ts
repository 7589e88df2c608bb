import type { Analysis, Path } from "@topoform/model";
import type { Review } from "@topoform/review";
import { create, type StoreApi } from "zustand";
import { KEPT, type Keeping, NO_NOTES, type Notes, type OpenDocument } from "./open-document.ts";

export const VIEWS = ["canvas", "machines", "addresses", "plan", "code"] as const;
export type View = (typeof VIEWS)[number];

/** One step of the undo history. */
export interface Step {
  /** The text to go back to. */
  text: string;
  /** The text that the step left. Another tab, or the disk, may have changed the design since. */
  after: string;
  selection: Path[];
}

/** What a real plan does. It is shown over the open design, and never stored. */
export interface PlanReview extends Review {
  /** The name of its file. */
  name: string;
  /** Opens the machines of the plan as a design of their own, if they can be and are not open already. */
  importInstead?: (() => unknown) | undefined;
}

export interface State {
  /** A new object whenever a design is opened; null while none is. */
  document: OpenDocument | null;
  notes: Notes;
  keeping: Keeping;
  /** The design. Everything else about it is derived from this. */
  text: string;
  /** The environment on show, if not the design itself. `analysis` and `notes` are then of that. */
  environment: string | undefined;
  /** What did not change from one analysis to the next keeps its identity. */
  analysis: Analysis | null;
  /** The text that `analysis` describes. It trails `text` while the worker is busy. */
  analysedText: string;
  /** False for a moment after the page's first design opens: it is drawn before the rules are fetched. */
  checked: boolean;
  busy: boolean;
  past: Step[];
  future: Step[];
  /** Empty for the design itself. */
  selection: Path[];
  /** The latest request to bring a place into sight. */
  revealed: { path: Path } | null;
  review: PlanReview | null;
  view: View;
  dialog: { id: string; props: object } | null;
  theme: "light" | "dark";
  /** Set once the page has opened whatever its address names. */
  started: boolean;
  /** What long work is under way. */
  working: string[];
}

export type Store = StoreApi<State>;

/** The page's state. Change it through document.ts and navigation.ts. */
export const useStore = create<State>(() => ({
  document: null,
  notes: NO_NOTES,
  keeping: KEPT,
  text: "",
  environment: undefined,
  analysis: null,
  analysedText: "",
  checked: false,
  busy: false,
  past: [],
  future: [],
  selection: [],
  revealed: null,
  review: null,
  view: "canvas",
  dialog: null,
  theme: "light",
  started: false,
  working: [],
}));

/** The latest analysis, for parts that are shown only while a design is open. */
export function useAnalysis(): Analysis {
  const analysis = useStore((state) => state.analysis);
  if (!analysis) throw new Error("No design is open.");
  return analysis;
}
