import type { Container, Machine, Topology } from "@topoform/model";
import type { Module, Values } from "../../program/index.ts";
import { everyCall, extrasOf, machinesByNode, type NodeTable, nodeTable } from "../common.ts";
import type { Lowering } from "../platform.ts";
import { containerArguments } from "./container-arguments.ts";
import { containerModule } from "./container-module.ts";
import type { MachineContext } from "./guest.ts";
import { machineArguments } from "./machine-arguments.ts";
import { machineModule } from "./machine-module.ts";
import { CONTAINER, VM } from "./names.ts";
import { proxmox } from "./provider.ts";

/** The `extra` of some machines, with only those of their disks that `slice` picks. */
function extrasFor({ topology, root }: Lowering, machines: Machine[], ...slice: number[]) {
  const own = machines.map((machine) => ({ ...machine, disks: machine.disks.slice(...slice) }));
  const lowering = { root, topology: { ...topology, machines: own } };
  return (items: "machines" | "disks" | "interfaces", type: typeof VM | typeof CONTAINER, ...block: string[]) =>
    extrasOf(lowering, items, proxmox, type, block);
}

/** The nodes of one kind, with the module that they call. */
function callsOf(
  topology: Topology,
  kind: string,
  argumentsOf: (machine: Machine) => Values,
  write: (calls: Values[]) => Module,
) {
  const tables = machinesByNode(topology)
    .filter(([, [first]]) => first?.kind === kind)
    .map(([node, all]) => nodeTable(node, all, argumentsOf));
  const module = tables.length > 0 && write(everyCall(tables));
  return module ? tables.map((table) => ({ table, module })) : [];
}

function virtualMachines(base: Omit<MachineContext, "extras">) {
  const of = extrasFor(
    base,
    base.topology.machines.filter(({ container }) => !container),
  );
  const extras = {
    machine: of("machines", VM),
    disk: of("disks", VM, "disk"),
    nic: of("interfaces", VM, "network_device"),
  };
  const context = { ...base, extras };
  return callsOf(
    base.topology,
    "vm",
    (machine) => machineArguments(context, machine),
    (calls) => machineModule(calls, extras, base.images.shared),
  );
}

function containers(base: Omit<MachineContext, "extras">) {
  const all = base.topology.machines.filter(({ container }) => container);
  const of = extrasFor(base, all, 0, 1);
  const extras = {
    machine: of("machines", CONTAINER),
    disk: of("disks", CONTAINER, "disk"),
    nic: of("interfaces", CONTAINER, "network_interface"),
  };
  const context = { ...base, extras, mountExtras: extrasFor(base, all, 1)("disks", CONTAINER, "mount_point") };
  return callsOf(
    base.topology,
    "container",
    (machine) => containerArguments(context, machine, machine.container as Container),
    (calls) => containerModule(calls, context),
  );
}

/** Each node that has machines, in the design's order, with the module of its kind. */
export function nodeCalls(base: Omit<MachineContext, "extras">): { table: NodeTable; module: Module }[] {
  const place = new Map(base.topology.nodes.map((node, position) => [node, position]));
  return [...virtualMachines(base), ...containers(base)].sort(
    (a, b) => (place.get(a.table.node) ?? 0) - (place.get(b.table.node) ?? 0),
  );
}
