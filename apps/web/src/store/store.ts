import type { Analysis, Path } from "@topoform/model";
import { create } from "zustand";

export const VIEWS = ["canvas", "machines", "addresses", "plan", "code"] as const;
export type View = (typeof VIEWS)[number];

/** One step of the undo history. */
export interface Snapshot {
  text: string;
  selection: Path[];
}

export interface State {
  /** A new object whenever a design is opened; null while none is. */
  document: { id: string } | null;
  /** The design. Everything else about it is derived from this. */
  text: string;
  /** What did not change from one analysis to the next keeps its identity. */
  analysis: Analysis | null;
  /** The text that `analysis` describes. It trails `text` while the worker is busy. */
  analysedText: string;
  /** False for a moment after the page's first design opens: it is drawn before the rules are fetched. */
  checked: boolean;
  busy: boolean;
  past: Snapshot[];
  future: Snapshot[];
  /** Empty for the design itself. */
  selection: Path[];
  /** The latest request to bring a place into sight. */
  revealed: { path: Path } | null;
  view: View;
  dialog: { id: string; props: object } | null;
  theme: "light" | "dark";
}

/** The page's state. Change it through document.ts and navigation.ts. */
export const useStore = create<State>(() => ({
  document: null,
  text: "",
  analysis: null,
  analysedText: "",
  checked: false,
  busy: false,
  past: [],
  future: [],
  selection: [],
  revealed: null,
  view: "canvas",
  dialog: null,
  theme: "light",
}));

/** The latest analysis, for parts that are shown only while a design is open. */
export function useAnalysis(): Analysis {
  const analysis = useStore((state) => state.analysis);
  if (!analysis) throw new Error("No design is open.");
  return analysis;
}
