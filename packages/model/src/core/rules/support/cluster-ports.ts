import type { Flow } from "../../cluster-traits.ts";

export function amongMembers(protocol: Flow["protocol"], ports: string[], vital: number[] = []): Flow {
  return { protocol, ports, vital, to: "members", from: "members" };
}

const PLUGINS = new Map<string, Flow[]>([
  ["canal", [amongMembers("udp", ["8472"], [8472]), amongMembers("tcp", ["9099"])]],
  ["cilium", [amongMembers("udp", ["8472"], [8472]), amongMembers("tcp", ["4240"]), amongMembers("icmp", [])]],
  ["calico", [amongMembers("udp", ["4789"], [4789]), amongMembers("tcp", ["179", "5473", "9098-9099"], [5473])]],
  ["flannel", [amongMembers("udp", ["4789"], [4789])]],
]);

/** The traffic that a network plug-in usually needs. */
export function pluginFlows(plugin: string): Flow[] {
  return PLUGINS.get(plugin) ?? [];
}

/** Members reach the control planes on these ports, and those reach each other on etcd's. */
export function controlPlaneFlows(ports: number[], etcd: string): Flow[] {
  return [
    { protocol: "tcp", ports: ports.map(String), vital: ports, to: "control-planes", from: "members" },
    { protocol: "tcp", ports: [etcd], vital: [2379, 2380], to: "control-planes", from: "control-planes" },
  ];
}
