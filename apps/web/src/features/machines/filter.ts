import type { Machine, Path } from "@topoform/model";
import { create } from "zustand";
import { setView } from "../../store/navigation.ts";
import { type State, useStore } from "../../store/store.ts";

interface Subset {
  ids: Set<string>;
  /** What these machines have in common. */
  reason: string;
  document: State["document"];
}

/** The machines that the table was asked to show, if not all. */
export const useSubset = create<{ subset: Subset | null }>(() => ({ subset: null }));

/** Opens the table on some machines only. */
export function showMachines(ids: string[], reason: string): void {
  useSubset.setState({ subset: { ids: new Set(ids), reason, document: useStore.getState().document } });
  setView("machines");
}

/** The place of a machine's overrides, which also stands for it in the selection. */
export function machinePath({ node, index }: Machine): Path {
  return ["nodes", node, "machines", String(index)];
}
