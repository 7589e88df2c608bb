import { CLUSTER_DESCRIPTORS, type ClusterType, type NetworkMode, type Platform, platformOf } from "@topoform/model";

export type NodeKind = "machine" | "control" | "workers" | "storage" | "router" | "pxe";

/** Something that can be added from the palette. */
export type Entry = { label: string; noun: string; help: string; keys?: string; needsHosts?: boolean } & (
  | { section: "nodes"; kind: NodeKind }
  | { section: "networks"; kind: NetworkMode }
  | { section: "clusters"; kind: ClusterType }
);

export const ENTRIES: Entry[] = [
  {
    section: "nodes",
    kind: "machine",
    label: "Machine",
    noun: "a machine",
    keys: "M",
    help: "One machine from a cloud image",
  },
  {
    section: "nodes",
    kind: "control",
    label: "Control plane",
    noun: "a control plane",
    help: "Machines for a control plane. They join a cluster if there is one",
  },
  {
    section: "nodes",
    kind: "workers",
    label: "Workers",
    noun: "workers",
    help: "Larger machines. They join a cluster if there is one",
  },
  {
    section: "nodes",
    kind: "storage",
    label: "Storage",
    noun: "a storage machine",
    help: "A machine with a data disk",
  },
  {
    section: "nodes",
    kind: "router",
    label: "Router",
    noun: "a router",
    help: "A machine that forwards packets between its networks",
  },
  {
    section: "nodes",
    kind: "pxe",
    label: "Network boot",
    noun: "a network boot machine",
    help: "A machine with a blank disk that boots from its first network",
    needsHosts: true,
  },
  {
    section: "networks",
    kind: "nat",
    label: "NAT",
    noun: "a NAT network",
    keys: "N",
    help: "A private network that reaches the outside",
  },
  {
    section: "networks",
    kind: "isolated",
    label: "Isolated",
    noun: "an isolated network",
    help: "A network with no way out",
  },
  {
    section: "networks",
    kind: "routed",
    label: "Routed",
    noun: "a routed network",
    help: "A network that is routed to the outside without NAT",
  },
  {
    section: "networks",
    kind: "bridge",
    label: "Host bridge",
    noun: "a host bridge network",
    help: "A bridge that the host already has, such as the LAN's",
    needsHosts: true,
  },
  {
    section: "networks",
    kind: "existing",
    label: "Existing",
    noun: "an existing network",
    help: "A network that the platform already has, by name",
  },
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
  return !(entry.needsHosts && platformOf({ platform }).isCloud);
}

/** The parts of a design that have an editor but no shape on the canvas. */
export const SITE_SECTIONS = ["hosts", "pools", "images", "firewalls", "access", "naming", "defaults"] as const;
