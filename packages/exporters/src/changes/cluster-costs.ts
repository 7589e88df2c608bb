import type { ClusterEdit } from "../clusters/exporter.ts";
import { CLUSTER_EXPORTERS } from "../clusters/index.ts";
import type { Change, Effect } from "./change.ts";
import type { Finding } from "./resource-costs.ts";

const TYPES = Object.values(CLUSTER_EXPORTERS);

/** Whether a member restarts itself, even where the platform leaves restarts to the operator. */
export function restartsItself(change: Change | undefined): boolean {
  return TYPES.some(({ ownRestart }) => ownRestart && change?.reasons.includes(ownRestart));
}

function* costs(edit: ClusterEdit): Generator<[Effect, string]> {
  const { upgrade } = edit.after;
  if (upgrade && upgrade !== edit.before.upgrade) {
    yield ["manual", `the apply upgrades nothing: the export's README takes it ${upgrade}, one machine at a time`];
  }
  if (edit.before.endpoint !== edit.after.endpoint) {
    const address = edit.after.endpoint ?? "its virtual IP or first control plane";
    yield [
      "manual",
      `its API moves to ${address}: running members and kubeconfigs still seek the old address, and certificates may lack the new one`,
    ];
  }
  for (const type of TYPES) yield* type.costOfEdit?.(edit) ?? [];
}

/** What an edit costs a cluster or a member, where no resource's arguments show it. */
export function costOfClusterEdit(edit: ClusterEdit): Finding[] {
  return Array.from(costs(edit), ([effect, reason]) => ({ effect, reason, lostDisks: [] }));
}
