import type { Disk, Machine, Topology } from "@topoform/model";
import { isUuid } from "./names.ts";

/** The volume that a disk of an adopted machine takes over, if its id was known. */
export function originOf({ adopted }: Machine, { id }: Disk): { size?: number } | undefined {
  return adopted?.parts.find(({ name }) => name === id);
}

/** Whether the design gave an adopted machine this disk afterwards, so that the export makes and attaches it. */
export function isAdded(machine: Machine, disk: Disk): boolean {
  return !originOf(machine, disk) && disk !== machine.disks[0] && disk.openstack.attach === "live";
}

/** The security groups to give an instance. Nova gives them to all its ports and knows them by name, so null if that will not do. */
export function groupNames({ firewalls }: Topology, { interfaces }: Machine): string[] | null {
  const lists = new Set(interfaces.map((nic) => nic.firewalls.toSorted().join()));
  const names = firewalls.filter(({ key }) => interfaces[0]?.firewalls.includes(key)).map(({ name }) => name);
  return lists.size === 1 && names.length > 0 && !names.some(isUuid) ? names.sort() : null;
}

/** The settings of an adopted machine that no apply gives it. */
export function unmanaged(machine: Machine, topology: Topology): Record<string, unknown> {
  const { interfaces, disks, tags, node, openstack } = machine;
  const networkOf = (key: string) => topology.networks.find((each) => each.key === key)?.name;
  const groupsOf = (keys: string[]) => topology.firewalls.flatMap(({ key, name }) => (keys.includes(key) ? name : []));
  const poolOf = (key: string) => topology.pools.find((each) => each.key === key)?.name;
  const own = disks.filter((disk) => !isAdded(machine, disk));
  return {
    interfaces: interfaces.map(({ network, mac, ipv4, ipv6, extra }) => [
      networkOf(network),
      mac,
      ipv4.address,
      ipv6.address,
      extra,
    ]),
    "floating IPs": interfaces.map(({ floatingIp }) => floatingIp),
    firewalls: groupNames(topology, machine) ? null : interfaces.map((nic) => groupsOf(nic.firewalls).sort()),
    "disks that Nova made": own.flatMap((disk) => (originOf(machine, disk) ? [] : [[disk.id, disk.size]])),
    // What is the same for all disks, so that removing one is no edit of the others.
    "volume types and zones": [...new Set(own.map((disk) => `${poolOf(disk.pool)} ${disk.openstack.zone}`))].sort(),
    image: disks[0]?.image?.name,
    tags,
    "key pair": openstack.keypair,
    placement: [
      openstack.zone,
      openstack.zoneHints,
      openstack.serverGroup,
      topology.nodes.find(({ key }) => key === node)?.spread,
    ],
  };
}
