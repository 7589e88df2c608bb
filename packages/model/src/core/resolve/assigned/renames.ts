import type { Design } from "../../design/design.ts";
import { platformOf, REGISTRY } from "../../registry.ts";
import { own } from "../maps.ts";
import { type Assigned, IMPLICIT_HOST, recordedRelease, splitKey } from "./record.ts";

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

/** Besides `formerly`: a declared host takes over from the implicit one, and a platform may know a host by more than its key. */
function hostRenames(assigned: Assigned, design: Design): Renames {
  const renames = renamesIn(design.hosts);
  const hosts = Object.entries(design.hosts ?? {});
  const heir = platformOf(design).heirOfUsualHost?.(hosts) ?? hosts[0]?.[0];
  if (heir) renames.set(IMPLICIT_HOST, heir);
  for (const platform of REGISTRY.platforms) platform.findRenamedHosts?.(assigned, design, renames);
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

/** Makes a record speak of everything by today's keys. */
export function followRenames(assigned: Assigned, design: Design): void {
  const records = [assigned.machines, assigned.networks, assigned.hosts, assigned.clusters, assigned.balancers];
  if (records.every(({ size }) => size === 0)) return;
  const hosts = hostRenames(assigned, design);
  const nodes = renamesIn(design.nodes);
  const pools = renamesIn(design.pools);
  const networks = renamesIn(design.networks);
  const clusters = renamesIn(design.clusters);
  const images = renamesIn(design.images);
  const renameImage = (id: string): string => {
    const record = assigned.images.get(id);
    return renamed(id, record && recordedRelease(record) ? clusters : images);
  };

  renameKeys(assigned.machines, (id) => renamed(id, nodes));
  for (const [id, machine] of assigned.machines) {
    machine.host &&= hosts.get(machine.host) ?? machine.host;
    for (const disk of machine.disks) {
      disk.pool = pools.get(disk.pool) ?? disk.pool;
      disk.images = disk.images.map(renameImage);
    }
    for (const nic of machine.nics) {
      const today = networks.get(nic.id);
      if (today === undefined || statesInterfaceId(design, id, nic.id)) continue;
      if (!machine.nics.some((other) => other.id === today)) nic.id = today;
    }
  }

  renameKeys(assigned.images, renameImage);
  for (const image of assigned.images.values()) image.host &&= hosts.get(image.host) ?? image.host;
  renameKeys(assigned.networks, (id) => {
    const [key, rest] = splitKey(id);
    return renamed(key, networks) + (rest && `.${renamed(rest.slice(1), hosts)}`);
  });
  renameKeys(assigned.clusters, (key) => renamed(key, clusters));
  for (const cluster of assigned.clusters.values()) cluster.founder &&= renamed(cluster.founder, nodes);
  renameKeys(assigned.balancers, (key) => renamed(key, renamesIn(design.balancers)));
  renameKeys(assigned.hosts, (key) => renamed(key, hosts));
  assigned.hosts.delete(IMPLICIT_HOST);
  assigned.firstHost &&= renamed(assigned.firstHost, hosts);
  if (assigned.firstHost === IMPLICIT_HOST) assigned.firstHost = undefined;

  // Machines on the implicit host are on the default provider, so whoever takes over is the first host.
  const heir = hosts.get(IMPLICIT_HOST);
  const recordsHosts = design.platform && platformOf(design).recordedKeys.includes("hosts");
  if (recordsHosts && assigned.machines.size > 0) assigned.firstHost ??= heir;
}
