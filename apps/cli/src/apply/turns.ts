import type { Cluster, Machine, Topology } from "@topoform/model";
import type { PlannedChange } from "./saved-plan.ts";

/** A running member of a cluster that a plan may take down. */
export interface Turn {
  cluster: Cluster;
  machine: Machine;
  /** The module instances that hold its changes. A machine's triggers must be applied together with what they replace. */
  targets: string[];
  /** The other members of its role that should be up before it goes down. */
  peers: Machine[];
}

const HARMLESS = new Set<PlannedChange["effect"]>(["create", "new-only", "live"]);
const MODULE = /^module\.[\w-]+\["(?:[^"\\]|\\.)*"\]/;

function changesByName(changes: PlannedChange[]): Map<string, PlannedChange> {
  return new Map(changes.filter(({ kind }) => kind === "machine").map((change) => [change.name, change]));
}

/** Those of a cluster's members that the changes may take down, control planes first. */
export function membersDown(topology: Topology, cluster: Cluster, changes: PlannedChange[]): Machine[] {
  const byName = changesByName(changes);
  const byId = new Map(topology.machines.map((machine) => [machine.id, machine]));
  return [...cluster.controlPlanes, ...cluster.workers].flatMap((id) => {
    const machine = byId.get(id);
    const change = machine && byName.get(machine.name);
    return machine && change && !HARMLESS.has(change.effect) ? machine : [];
  });
}

/** The members that must go one at a time, in order. */
export function turnsOf(topology: Topology, changes: PlannedChange[]): Turn[] {
  const byName = changesByName(changes);
  const running = topology.machines.filter(({ name, running }) => running && byName.get(name)?.effect !== "create");
  return topology.clusters.flatMap((cluster) =>
    membersDown(topology, cluster, changes).map((machine) => ({
      cluster,
      machine,
      targets: [...new Set(byName.get(machine.name)?.addresses.map((address) => MODULE.exec(address)?.[0] ?? address))],
      peers: running.filter(
        (other) =>
          other !== machine && other.cluster?.key === cluster.key && other.cluster.role === machine.cluster?.role,
      ),
    })),
  );
}
