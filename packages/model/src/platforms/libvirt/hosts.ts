import type { Design, HostDesign } from "../../core/design/design.ts";
import { type Assigned, IMPLICIT_HOST } from "../../core/resolve/assigned/record.ts";
import { own } from "../../core/resolve/maps.ts";
import type { Topology } from "../../core/resolve/topology.ts";

// A libvirt host is known by its URI, and has a provider block of its own.

export const DEFAULT_URI = "qemu:///system";

function uriOf(host: HostDesign): string {
  return host.libvirt?.uri ?? DEFAULT_URI;
}

export function heirOfUsualHost(hosts: [string, HostDesign][]): string | undefined {
  const stated = hosts.find(([, host]) => host.libvirt?.uri === DEFAULT_URI);
  return (stated ?? hosts.find(([, host]) => uriOf(host) === DEFAULT_URI))?.[0];
}

/** The first host's resource addresses do not hold its key, so it can change keys unannounced at no cost. */
export function findRenamedHosts(assigned: Assigned, design: Design, renames: Map<string, string>): void {
  const first = assigned.firstHost;
  if (first === undefined || own(design.hosts, first) || renames.has(first)) return;
  const hosts = Object.entries(design.hosts ?? {});
  const uri = assigned.hosts.get(first);
  const known = new Set([...assigned.hosts.keys()].map((key) => renames.get(key) ?? key));
  const twin = hosts.find(([key, host]) => uriOf(host) === uri && !known.has(key));
  if (twin) renames.set(first, twin[0]);
  else if (hosts.length === 0 && uri === DEFAULT_URI) renames.set(first, IMPLICIT_HOST);
}

export function recordHosts(assigned: Assigned, { hosts, libvirt }: Topology): void {
  const { firstHost, retiredHosts } = libvirt;
  for (const host of hosts) if (!host.implicit) assigned.hosts.set(host.key, host.libvirt.uri);
  for (const host of retiredHosts) assigned.hosts.set(host.key, host.uri);
  if (!hosts.some((host) => host.implicit && host.key === firstHost)) assigned.firstHost = firstHost;
}
