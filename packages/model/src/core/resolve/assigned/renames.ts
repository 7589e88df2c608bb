import type { Design } from "../../design/design.ts";
import { own } from "../maps.ts";
import { DEFAULT_URI, PROXMOX_HOST } from "../platform-defaults.ts";
import { type Assigned, type DiskRecord, IMPLICIT_HOST, type MachineRecord, splitKey } from "./record.ts";

type Renames = Map<string, string>;

/** Today's key for each former key of a section. A key that is in use again belongs to its new owner. */
function renamesIn(section: Record<string, { formerly?: string[] }> | undefined): Renames {
  const renames: Renames = new Map();
  for (const key of Object.keys(section ?? {})) {
    for (const former of section?.[key]?.formerly ?? []) {
      if (!own(section, former) && !renames.has(former)) renames.set(former, key);
    }
  }
  return renames;
}

/** Besides `formerly`: the first declared host takes over from the implicit one, and a libvirt host is its URI. */
function hostRenames(assigned: Assigned, design: Design): Renames {
  const renames = renamesIn(design.hosts);
  const hosts = Object.entries(design.hosts ?? {}).map(([key, host]) => ({
    key,
    isUsual: design.platform === "proxmox" ? (host.name ?? key) === PROXMOX_HOST : host.libvirt?.uri === DEFAULT_URI,
    uri: host.libvirt?.uri ?? DEFAULT_URI,
  }));
  const heir = hosts.find((host) => host.isUsual) ?? hosts.find((host) => host.uri === DEFAULT_URI) ?? hosts[0];
  if (heir) renames.set(IMPLICIT_HOST, heir.key);

  const first = assigned.firstHost;
  if (first === undefined || own(design.hosts, first) || renames.has(first)) return renames;
  // The first host's resource addresses do not hold its key, so it can change keys unannounced at no cost.
  const uri = assigned.hosts.get(first);
  const renamed = new Set([...assigned.hosts.keys()].map((key) => renames.get(key) ?? key));
  const twin = hosts.find((host) => host.uri === uri && !renamed.has(host.key));
  if (twin) renames.set(first, twin.key);
  else if (hosts.length === 0 && uri === DEFAULT_URI) renames.set(first, IMPLICIT_HOST);
  return renames;
}

function renamed(id: string, renames: Renames): string {
  if (renames.size === 0) return id;
  const [key, rest] = splitKey(id);
  return (renames.get(key) ?? key) + rest;
}

/** A line that is under today's key already wins over one under a former key. */
function renameKeys<T>(map: Map<string, T>, rename: (key: string) => string): void {
  for (const [key, value] of [...map]) {
    const today = rename(key);
    if (today === key) continue;
    map.delete(key);
    if (!map.has(today)) map.set(today, value);
  }
}

/** An interface's id defaults to its network's key, and follows that unless the node states the id. */
function statesInterfaceId(design: Design, machine: string, id: string): boolean {
  const [key, rest] = splitKey(machine);
  const node = own(design.nodes, key);
  const interfaces = own(node?.machines, rest.slice(1))?.interfaces ?? node?.interfaces;
  return (interfaces ?? design.defaults?.node?.interfaces ?? []).some((nic) => nic.id === id);
}

/** Makes a record speak of everything by today's keys. Its machines' records, being shared, are replaced and not changed. */
export function followRenames(assigned: Assigned, design: Design): void {
  if (assigned.machines.size + assigned.networks.size + assigned.hosts.size + assigned.clusters.size === 0) return;
  const hosts = hostRenames(assigned, design);
  const nodes = renamesIn(design.nodes);
  const pools = renamesIn(design.pools);
  const networks = renamesIn(design.networks);
  const clusters = renamesIn(design.clusters);
  const images = renamesIn(design.images);
  const renameImage = (id: string): string =>
    renamed(id, assigned.images.get(id)?.talos === undefined ? images : clusters);

  const renameDisk = (disk: DiskRecord): DiskRecord => ({
    ...disk,
    pool: pools.get(disk.pool) ?? disk.pool,
    images: disk.images.map(renameImage),
  });
  const isStale = ({ host = "", disks, nics }: MachineRecord): boolean =>
    hosts.has(host) ||
    (networks.size > 0 && nics.some(({ id }) => networks.has(id))) ||
    (pools.size + images.size + clusters.size > 0 &&
      disks.some((disk) => pools.has(disk.pool) || disk.images.some((id) => renameImage(id) !== id)));

  let isCurrent = true;
  assigned.machines.forEach((machine, id) => {
    if (isStale(machine) || (nodes.size > 0 && renamed(id, nodes) !== id)) isCurrent = false;
  });
  if (!isCurrent) {
    const machines = new Map(assigned.machines);
    renameKeys(machines, (id) => renamed(id, nodes));
    for (const [id, machine] of machines) {
      if (!isStale(machine)) continue;
      const nics = machine.nics.map((nic) => ({ ...nic }));
      for (const nic of nics) {
        const today = networks.get(nic.id);
        if (today === undefined || statesInterfaceId(design, id, nic.id)) continue;
        if (!nics.some((other) => other.id === today)) nic.id = today;
      }
      const host = machine.host && (hosts.get(machine.host) ?? machine.host);
      machines.set(id, { ...machine, host, disks: machine.disks.map(renameDisk), nics });
    }
    assigned.machines = machines;
  }

  renameKeys(assigned.images, renameImage);
  for (const image of assigned.images.values()) image.host &&= hosts.get(image.host) ?? image.host;
  renameKeys(assigned.networks, (id) => {
    const [key, rest] = splitKey(id);
    return renamed(key, networks) + (rest && `.${renamed(rest.slice(1), hosts)}`);
  });
  renameKeys(assigned.clusters, (key) => renamed(key, clusters));
  for (const cluster of assigned.clusters.values()) cluster.founder &&= renamed(cluster.founder, nodes);
  renameKeys(assigned.hosts, (key) => renamed(key, hosts));
  assigned.hosts.delete(IMPLICIT_HOST);
  assigned.firstHost &&= renamed(assigned.firstHost, hosts);
  if (assigned.firstHost === IMPLICIT_HOST) assigned.firstHost = undefined;

  // Machines on the implicit host are on the default provider, so whoever takes over is the first host.
  const heir = hosts.get(IMPLICIT_HOST);
  if (design.platform === "libvirt" && assigned.machines.size > 0) assigned.firstHost ??= heir;
}
