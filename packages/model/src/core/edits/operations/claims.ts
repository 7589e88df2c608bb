import { platformOf } from "../../registry.ts";
import { isManaged } from "../../resolve/networks.ts";
import type { Topology } from "../../resolve/topology.ts";
import { FAMILIES } from "../../values.ts";

/** What a design takes for itself at a site, by kind. A second design there cannot have the same. */
export function claimsOf(topology: Topology): Map<string, unknown[]> {
  const { machines, networks, images, firewalls, clusters, balancers } = topology;
  const { machinesOwnDisks, ids, claims } = platformOf(topology);
  const interfaces = machines.flatMap((machine) => machine.interfaces);
  const managed = networks.filter(isManaged);
  const onHosts = (take: (machine: Topology["machines"][number]) => unknown[]): string[] =>
    machines.flatMap((machine) => take(machine).flatMap((each) => (each === null ? [] : `${each} on ${machine.host}`)));
  const kinds = {
    "Machine names": machines.map(({ name }) => name),
    "Disk names": machinesOwnDisks ? [] : machines.flatMap(({ disks }) => disks.map(({ name }) => name)),
    "Network names": managed.map(({ name }) => name),
    Bridges: managed.map(({ bridge }) => bridge),
    Subnets: managed.flatMap((network) => FAMILIES.map((family) => network[family]?.cidr)),
    ...claims?.(topology),
    "Image names": images.flatMap(({ source }) => (source.url === null ? [] : source.name)),
    "Firewall names": firewalls.flatMap(({ existing, name }) => (existing ? [] : name)),
    ...(ids && { [`${ids.noun}s`]: machines.map(ids.of) }),
    MACs: interfaces.map(({ mac }) => mac),
    Addresses: [
      ...interfaces.flatMap((nic) => FAMILIES.map((family) => nic[family].address)),
      ...[...clusters, ...balancers].map(({ vip }) => vip),
    ],
    "Floating IPs": [...interfaces, ...clusters, ...balancers]
      .map(({ floatingIp }) => floatingIp)
      .filter((ip) => typeof ip === "string"),
    "PCI devices": onHosts(({ devices }) => devices.map(({ pci, mapping }) => pci ?? mapping)),
    "Pinned CPUs": onHosts(({ pin }) => (pin ? ["threads"] : [])),
  };
  return new Map(Object.entries(kinds).map(([kind, values]) => [kind, [...new Set<unknown>(values)].filter(Boolean)]));
}
