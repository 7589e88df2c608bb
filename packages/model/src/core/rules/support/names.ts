import { isManaged } from "../../resolve/networks.ts";
import { states } from "../../resolve/specs.ts";
import type { Disk, Interface, Machine } from "../../resolve/topology.ts";
import type { Path } from "../../values.ts";
import type { Scene } from "./scene.ts";

/** Something that the platform knows by name. */
export interface Named {
  kind: "machine" | "disk" | "port" | "network" | "bridge" | "pool" | "image" | "firewall" | "host" | "cluster";
  name: string;
  /** The key of its item or node. */
  key: string;
  existing: boolean;
  machine: Machine | null;
  /** A disk's or an interface's place in its list. */
  item: Disk | Interface | null;
}

/** Everything that is named, but of the machines only those given, and not their disks and ports. */
export function namedThings({ topology, platform }: Scene, machines: Machine[]): Named[] {
  const things: Named[] = [];
  const add = (kind: Named["kind"], key: string, name: string, existing: boolean): void => {
    things.push({ kind, key, name, existing, machine: null, item: null });
  };
  for (const network of topology.networks) {
    const { key, name, mode, bridge } = network;
    // Elsewhere a bridge is joined directly, and the network's name is never used.
    if (mode !== "bridge" || platform === "libvirt") add("network", key, name, mode === "existing");
    if (bridge !== null && (platform === "libvirt" || (platform === "proxmox" && mode === "bridge")))
      add("bridge", key, bridge, !isManaged(network));
  }
  for (const { key, name, existing, implicit } of topology.pools) if (!implicit) add("pool", key, name, existing);
  for (const { key, name, source } of topology.images) add("image", key, name, source.existing);
  for (const { key, name, existing } of topology.firewalls) add("firewall", key, name, existing);
  for (const { key, name } of topology.clusters) add("cluster", key, name, false);
  if (platform === "proxmox") for (const { key, name } of topology.hosts) add("host", key, name, false);
  for (const machine of machines) {
    things.push({ kind: "machine", key: machine.node, name: machine.name, existing: false, machine, item: null });
  }
  return things;
}

/** Whether every machine has its usual name, `{design}-{node}-{index:02}`, which no other can have. */
export function haveUsualNames({ design, kinds }: Scene): boolean {
  return design.naming?.machine === undefined && kinds.every(({ settings }) => settings.name === undefined);
}

/** Whether there are no ports, and each disk's name is its machine's and a word without a hyphen, so that none can repeat. */
export function arePartsNamedApart({ design, kinds, platform }: Scene): boolean {
  if (design.naming?.disk !== undefined || platform === "openstack") return false;
  const isPlain = ({ name, id }: { name?: string; id?: string }): boolean => name === undefined && !id?.includes("-");
  return kinds.every(({ settings }) => settings.disks?.every(isPlain) ?? true);
}

/** The machines' disks and ports whose names pass a test. There are many, so only those become objects. */
export function namedParts({ platform }: Scene, machines: Machine[], test: (name: string) => boolean): Named[] {
  const parts: Named[] = [];
  for (const machine of machines) {
    const { node: key } = machine;
    for (const item of machine.disks) {
      if (test(item.name)) parts.push({ kind: "disk", key, name: item.name, existing: false, machine, item });
    }
    if (platform !== "openstack") continue;
    for (const item of machine.interfaces) {
      if (test(item.portName)) parts.push({ kind: "port", key, name: item.portName, existing: false, machine, item });
    }
  }
  return parts;
}

/** Where a thing's own name is stated, or would be. */
export function ownNamePath(scene: Scene, { kind, key, machine, item }: Named): Path {
  if (item) return [...item.path, "name"];
  if (machine) return scene.pathOf(machine, "name");
  const network = kind === "network" || kind === "bridge" ? scene.networks.get(key) : undefined;
  return network ? scene.networkPath(network, kind === "bridge" ? "bridge" : "name") : [`${kind}s`, key, "name"];
}

/** The place that gives a thing its name: its own `name` if it has one, else the pattern in `naming`, if stated. */
export function namePath(scene: Scene, thing: Named): Path {
  const path = ownNamePath(scene, thing);
  return states(scene.design, path) || thing.existing || !states(scene.design, ["naming", thing.kind])
    ? path
    : ["naming", thing.kind];
}
