import {
  type Analysis,
  CLUSTER_DESCRIPTORS,
  type ClusterDescriptor,
  groupBy,
  type Json,
  kindOf,
  MACHINE_DESCRIPTORS,
  type Machine,
  type MachineDescriptor,
  type Path,
  type Topology,
  valueAt,
} from "@topoform/model";
import { statedNode } from "../../canvas/scene/facts.ts";
import { isMap, member } from "./place.ts";

const machinesByNode = new WeakMap<Machine[], Map<string, Machine[]>>();

/** A node's machines, by index. */
export function machinesOf({ machines }: Topology, node: string | number | undefined): Machine[] {
  const groups = machinesByNode.get(machines) ?? groupBy(machines, (machine) => machine.node);
  machinesByNode.set(machines, groups);
  return groups.get(String(node)) ?? [];
}

/** The machine that a path within a node is about: the overridden one, or else the first. */
export function machineAt(topology: Topology, path: Path): Machine | undefined {
  if (path[0] !== "nodes") return undefined;
  const machines = machinesOf(topology, path[1]);
  return path[2] === "machines" ? machines.find((machine) => machine.index === Number(path[3])) : machines[0];
}

/** The stated type of the cluster that a path is in, or that its node belongs to. */
export function clusterTypeAt({ design, topology }: Analysis, path: Path): ClusterDescriptor | undefined {
  const key = path[0] === "clusters" ? path[1] : machineAt(topology, path)?.cluster?.key;
  const type = valueAt(design.clusters, [key ?? "", "type"]);
  return CLUSTER_DESCRIPTORS.find(({ name }) => name === type);
}

/** The kind of the node that a path is in. `defaults` are for every kind. */
export function kindAt(analysis: Analysis, [section, key = ""]: Path): MachineDescriptor | undefined {
  return section === "nodes" ? kindOf(MACHINE_DESCRIPTORS, statedNode(analysis, String(key))) : undefined;
}

function camelCase(key: string | number): string {
  return String(key).replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** What Topoform made of a place, where the topology has it under the same name. */
export function resolvedAt(topology: Topology, path: Path): Json | undefined {
  const [section = "", key] = path;
  const items: unknown = member(topology, section);
  let holder: unknown = topology;
  let rest = path;
  if (section === "nodes") {
    holder = machineAt(topology, path);
    rest = path.slice(path[2] === "machines" ? 4 : 2);
  } else if (Array.isArray(items)) {
    holder = items.find((item) => member(item, "key") === key);
    rest = path.slice(2);
  }
  const value = rest.reduce<unknown>((at, part) => member(at, part) ?? member(at, camelCase(part)), holder);
  if (!isMap(value)) return value as Json | undefined;
  if (value.start && value.end) return `${value.start}-${value.end}`;
  if (value.mode === "static") return value.address ?? undefined;
  return value.mode === "dhcp" || value.mode === "none" ? value.mode : undefined;
}
