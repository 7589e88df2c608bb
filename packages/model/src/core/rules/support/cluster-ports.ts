import { pluginOf } from "../../resolve/cluster/plugin.ts";
import type { Cluster } from "../../resolve/topology.ts";

/** Traffic that a cluster needs. */
export interface Flow {
  protocol: "tcp" | "udp" | "icmp";
  /** The ports that a fix opens; empty for ICMP. */
  ports: string[];
  /** The ports without which the cluster fails. Health checks and optional features are not among them. */
  vital: number[];
  /** Who listens. */
  to: "control-planes" | "members";
  /** Who connects. The operator is whoever runs the apply, and is not in the design. */
  from: "control-planes" | "members" | "operator";
}

function amongMembers(protocol: Flow["protocol"], ports: string[], vital: number[] = []): Flow {
  return { protocol, ports, vital, to: "members", from: "members" };
}

const PLUGINS = new Map<string, Flow[]>([
  ["canal", [amongMembers("udp", ["8472"], [8472]), amongMembers("tcp", ["9099"])]],
  ["cilium", [amongMembers("udp", ["8472"], [8472]), amongMembers("tcp", ["4240"]), amongMembers("icmp", [])]],
  ["calico", [amongMembers("udp", ["4789"], [4789]), amongMembers("tcp", ["179", "5473", "9098-9099"], [5473])]],
  ["flannel", [amongMembers("udp", ["4789"], [4789])]],
]);

/** The traffic that a cluster needs, by its distribution and network plug-in. */
export function clusterFlows(cluster: Cluster): Flow[] {
  const { type } = cluster;
  const joining = type === "rke2" ? 9345 : 50001;
  const flows: Flow[] = [
    { protocol: "tcp", ports: ["6443", `${joining}`], vital: [6443, joining], to: "control-planes", from: "members" },
    {
      protocol: "tcp",
      ports: [type === "rke2" ? "2379-2381" : "2379-2380"],
      vital: [2379, 2380],
      to: "control-planes",
      from: "control-planes",
    },
    amongMembers("tcp", type === "rke2" ? ["10250"] : ["10250", "50000"], [10250]),
    ...(PLUGINS.get(pluginOf(cluster)) ?? []),
  ];
  if (type === "talos")
    flows.push({ protocol: "tcp", ports: ["50000"], vital: [50000], to: "members", from: "operator" });
  return flows;
}
