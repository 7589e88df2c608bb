import type { Analysis, Problem } from "@topoform/model";
import { create } from "zustand";
import { useStore } from "../../store/store.ts";

const NONE: Problem[] = [];

/** What the exporters found in the open design, such as an `extra` that the provider lacks. It trails the edits. */
export const useExportProblems = create<{ found: Problem[] }>(() => ({ found: NONE }));

const joined = new WeakMap<Problem[], { found: Problem[]; all: Problem[] }>();

/** The model's problems and the exporters'. The list keeps its identity while neither changes. */
export function allProblems(analysis: Analysis | null): Problem[] {
  const own = analysis?.problems ?? NONE;
  const { found } = useExportProblems.getState();
  if (found.length === 0) return own;
  const known = joined.get(own);
  if (known?.found === found) return known.all;
  const all = [...own, ...found];
  joined.set(own, { found, all });
  return all;
}

/** `allProblems` of the open design, kept current. */
export function useProblems(): Problem[] {
  useExportProblems();
  return allProblems(useStore((state) => state.analysis));
}
