import type { Analysis, Problem } from "@topoform/model";
import { create } from "zustand";
import { useStore } from "../../store/store.ts";

const NONE: Problem[] = [];

/** What the exporters found in the open design, such as an `extra` that the provider lacks. It trails the edits. */
export const useExportProblems = create<{ found: Problem[] }>(() => ({ found: NONE }));

let last = { own: NONE, found: NONE, all: NONE };

/** The model's problems and the exporters'. The list keeps its identity while neither changes. */
export function allProblems(analysis: Analysis | null): Problem[] {
  const own = analysis?.problems ?? NONE;
  const { found } = useExportProblems.getState();
  if (found.length === 0) return own;
  if (last.own !== own || last.found !== found) last = { own, found, all: [...own, ...found] };
  return last.all;
}

/** `allProblems` of the open design, kept current. */
export function useProblems(): Problem[] {
  useExportProblems();
  return allProblems(useStore((state) => state.analysis));
}
