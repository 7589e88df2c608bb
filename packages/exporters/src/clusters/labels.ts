import type { Machine } from "@topoform/model";
import { unsupported } from "../platforms/limits.ts";
import type { ClusterContext } from "./cluster.ts";

const RESERVED = /^([^/]+\.)?(kubernetes|k8s)\.io\//;
const OPEN_PREFIXES = /^([^/]+\.)?(kubelet|node)\.kubernetes\.io\//;
const OPEN_LABELS = new Set([
  ...["hostname", "arch", "os"].map((name) => `kubernetes.io/${name}`),
  ...["arch", "os", "instance-type"].map((name) => `beta.kubernetes.io/${name}`),
  ...["topology", "failure-domain.beta"].flatMap((prefix) => [
    `${prefix}.kubernetes.io/region`,
    `${prefix}.kubernetes.io/zone`,
  ]),
]);

/**
 * The labels that a node may give itself, with a warning for each of the others. Told a reserved one such as
 * `node-role.kubernetes.io/worker`, RKE2's kubelet exits, and a Talos worker gets none of its labels.
 */
export function ownLabels(context: ClusterContext, machine: Machine): [name: string, value: string][] {
  return Object.entries(machine.cluster?.labels ?? {}).filter(([name, value]) => {
    if (!RESERVED.test(name) || OPEN_PREFIXES.test(name) || OPEN_LABELS.has(name)) return true;
    const message = `Kubernetes lets no machine of ${machine.node} give itself the label ${name}. Once they have joined, run kubectl label node NAME ${name}=${value}`;
    unsupported(context, ["nodes", machine.node, "labels"], message, "warning");
    return false;
  });
}
