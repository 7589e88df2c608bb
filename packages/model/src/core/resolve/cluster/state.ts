import type { Family } from "../../values.ts";

/** A release of the distribution and, where it has its own, of Kubernetes. */
export interface Versions {
  version: string | null;
  kubernetes: string | null;
}

/** What a cluster's members and its record add to its own keys. */
export interface ClusterState {
  /** The revision of Topoform's defaults that it was founded with. See `Machine.defaults`. */
  defaults: number;
  /** What it runs. That differs from what the design asks for until the user confirms an upgrade. */
  running: Versions;
  /** False without a control plane, and while an earlier release's record needs no addition: that design stays locked. */
  isRecorded: boolean;
  /** What Topoform's own settings say, before `config` and `patches` override them. */
  written: { pods: string[]; services: string[]; nodeMasks: Record<Family, number | null>; cni: string | null };
}

/** What a cluster runs, as words of its line in `assigned`. */
export function versionWords({ running }: ClusterState): { version?: string; kubernetes?: string } {
  return { version: running.version ?? undefined, kubernetes: running.kubernetes ?? undefined };
}

/** The words that `assigned` keeps of it. Versions count only in a sound design: in any other they may be the fault. */
export function stateRecord(
  state: ClusterState,
  isSound: boolean,
): { defaults?: string; version?: string; kubernetes?: string } {
  return state.isRecorded ? { defaults: `${state.defaults}`, ...(isSound && versionWords(state)) } : {};
}
