import { isReservedLabel, type Machine } from "@topoform/model";
import { unsupported } from "../platforms/limits.ts";
import type { ClusterContext } from "./cluster.ts";

/** The labels that a node may give itself, with a warning for each of the others. */
export function ownLabels(context: ClusterContext, machine: Machine): [name: string, value: string][] {
  return Object.entries(machine.cluster?.labels ?? {}).filter(([name, value]) => {
    if (!isReservedLabel(name)) return true;
    const message = `Kubernetes lets no machine of ${machine.node} give itself the label ${name}. Once they have joined, run kubectl label node NAME ${name}=${value}`;
    unsupported(context, ["nodes", machine.node, "labels"], message, "warning");
    return false;
  });
}
