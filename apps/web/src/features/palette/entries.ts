import { CLUSTER_DESCRIPTORS, type ClusterType, type NetworkMode, type Platform, platformOf } from "@topoform/model";

export type NodeKind = "machine" | "container" | "windows" | "control" | "workers" | "storage" | "router" | "pxe";

/** Something that can be added from the palette. */
export type Entry = { label: string; noun: string; help: string; keys?: string; needsHosts?: boolean } & (
  | { section: "nodes"; kind: NodeKind }
  | { section: "balancers"; kind: "balancer" }
  | { section: "networks"; kind: NetworkMode }
  | { section: "clusters"; kind: ClusterType }
);

function node(kind: NodeKind, label: string, noun: string, help: string): Entry {
  return { section: "nodes", kind, label, noun, help };
}

function network(kind: NetworkMode, label: string, noun: string, help: string): Entry {
  return { section: "networks", kind, label, noun: `${noun} network`, help };
}

export const ENTRIES: Entry[] = [
  { ...node("machine", "Machine", "a machine", "One machine from a cloud image"), keys: "M" },
  node("container", "Container", "a container", "A Linux system that shares its host's kernel"),
  {
    ...node("windows", "Windows", "a Windows machine", "A machine to install Windows on from your ISO"),
    needsHosts: true,
  },
  node(
    "control",
    "Control plane",
    "a control plane",
    "Machines for a control plane. They join a cluster if there is one",
  ),
  node("workers", "Workers", "workers", "Larger machines. They join a cluster if there is one"),
  node("storage", "Storage", "a storage machine", "A machine with a data disk"),
  node("router", "Router", "a router", "A machine that forwards packets between its networks"),
  {
    ...node(
      "pxe",
      "Network boot",
      "a network boot machine",
      "A machine with a blank disk that boots from its first network",
    ),
    needsHosts: true,
  },
  {
    section: "balancers",
    kind: "balancer",
    label: "Load balancer",
    noun: "a load balancer",
    help: "One address in front of the selected nodes, or of the selected cluster's control planes",
  },
  { ...network("nat", "NAT", "a NAT", "A private network that reaches the outside"), keys: "N" },
  network("isolated", "Isolated", "an isolated", "A network with no way out"),
  network("routed", "Routed", "a routed", "A network that is routed to the outside without NAT"),
  {
    ...network("bridge", "Host bridge", "a host bridge", "A bridge that the host already has, such as the LAN's"),
    needsHosts: true,
  },
  network("existing", "Existing", "an existing", "A network that the platform already has, by name"),
  ...CLUSTER_DESCRIPTORS.map(
    ({ name, label, article, summary }): Entry => ({
      section: "clusters",
      kind: name,
      label,
      noun: `${article} ${label} cluster`,
      help: `${summary}: three control planes and two workers`,
    }),
  ),
];

/** Whether a platform can do what an entry adds. */
export function isOffered(entry: Entry, platform: Platform | undefined): boolean {
  const { isCloud, hasContainers = false } = platformOf({ platform });
  if (entry.kind === "container") return hasContainers;
  return isCloud ? !entry.needsHosts : entry.section !== "balancers";
}
