import type { NamedKind } from "../../platform-traits.ts";
import { isManaged } from "../../resolve/networks.ts";
import { states } from "../../resolve/specs.ts";
import type { Disk, Interface, Machine } from "../../resolve/topology.ts";
import type { Path } from "../../values.ts";
import type { RuleContext } from "./context.ts";

/** Something that the platform knows by name. */
export interface Named {
  kind: NamedKind;
  name: string;
  /** The key of its item or node. */
  key: string;
  existing: boolean;
  machine: Machine | null;
  /** A disk's or an interface's place in its list. */
  item: Disk | Interface | null;
}

/** Everything that is named, except disks and ports. */
export function namedThings({ topology, platform }: RuleContext): Named[] {
  const things: Named[] = [];
  const add = (kind: Named["kind"], key: string, name: string, existing: boolean): void => {
    things.push({ kind, key, name, existing, machine: null, item: null });
  };
  for (const network of topology.networks) {
    const { key, name, mode, bridge } = network;
    // Elsewhere a bridge is joined directly, and the network's name is never used.
    if (mode !== "bridge" || platform.definesNetworksPerHost) add("network", key, name, mode === "existing");
    if (bridge !== null && (platform.definesNetworksPerHost || (!platform.isCloud && mode === "bridge")))
      add("bridge", key, bridge, !isManaged(network));
  }
  for (const { key, name, existing, implicit } of topology.pools) if (!implicit) add("pool", key, name, existing);
  for (const { key, name, source } of topology.images) add("image", key, name, source.existing);
  for (const { key, name, existing } of topology.firewalls) add("firewall", key, name, existing);
  for (const { key, name } of topology.clusters) add("cluster", key, name, false);
  for (const { key, name } of topology.balancers) add("balancer", key, name, false);
  if (platform.namesHosts) for (const { key, name } of topology.hosts) add("host", key, name, false);
  for (const machine of topology.machines) {
    things.push({ kind: "machine", key: machine.node, name: machine.name, existing: false, machine, item: null });
  }
  return things;
}

/** The machines' disks and ports. */
export function namedParts({ platform }: RuleContext, machines: Machine[]): Named[] {
  return machines.flatMap((machine) => {
    const part = (kind: NamedKind, name: string, item: Disk | Interface): Named => ({
      kind,
      key: machine.node,
      name,
      existing: false,
      machine,
      item,
    });
    return [
      ...(platform.machinesOwnDisks ? [] : machine.disks.map((disk) => part("disk", disk.name, disk))),
      ...(platform.isCloud ? machine.interfaces.map((nic) => part("port", nic.portName, nic)) : []),
    ];
  });
}

/** Where a thing's own name is stated, or would be. */
export function ownNamePath(context: RuleContext, { kind, key, machine, item }: Named): Path {
  if (item) return [...item.path, "name"];
  if (machine) return context.pathOf(machine, "name");
  const network = kind === "network" || kind === "bridge" ? context.networks.get(key) : undefined;
  return network ? context.networkPath(network, kind === "bridge" ? "bridge" : "name") : [`${kind}s`, key, "name"];
}

/** The place that gives a thing its name: its own `name` if it has one, else the pattern in `naming`, if stated. */
export function namePath(context: RuleContext, thing: Named): Path {
  const path = ownNamePath(context, thing);
  return states(context.design, path) || thing.existing || !states(context.design, ["naming", thing.kind])
    ? path
    : ["naming", thing.kind];
}
