import { diskSizer } from "../../core/capacity/storage.ts";
import type { QuotaUse } from "../../core/capacity/types.ts";
import { sum } from "../../core/resolve/maps.ts";
import type { Machine, Topology } from "../../core/resolve/topology.ts";
import { GiB, MiB } from "../../core/values.ts";

/** What a new project gets unless its operator says otherwise. */
const STOCK_QUOTA = {
  instances: 10,
  cpus: 20,
  memory: 51_200 * MiB,
  volumes: 10,
  storage: 1000 * GiB,
  ports: 500,
  floating_ips: 50,
  security_groups: 10,
  balancers: Infinity,
};

export type QuotaKind = keyof typeof STOCK_QUOTA;

/** What the design takes of its project's quota. */
export function quotaUse(topology: Topology): (QuotaUse & { kind: QuotaKind })[] {
  const { machines, clusters, firewalls, balancers } = topology;
  const sizeOf = diskSizer(topology);
  const volumes = ({ disks }: Machine) => disks.filter((disk) => disk.openstack.volume && sizeOf(disk) !== null);
  const isNew = ({ floatingIp }: { floatingIp: boolean | string }): number => (floatingIp === true ? 1 : 0);
  const used: Record<QuotaKind, number> = {
    instances: machines.length,
    cpus: sum(machines, (machine) => machine.cpus),
    memory: sum(machines, (machine) => machine.memory),
    volumes: sum(machines, (machine) => volumes(machine).length),
    storage: sum(machines, (machine) => sum(volumes(machine), sizeOf)),
    ports:
      sum(machines, (machine) => machine.interfaces.length) +
      clusters.filter(({ vip }) => vip !== null).length +
      balancers.length,
    floating_ips: sum(machines, (machine) => sum(machine.interfaces, isNew)) + sum([...clusters, ...balancers], isNew),
    security_groups: firewalls.filter((firewall) => !firewall.existing).length,
    balancers: balancers.length,
  };
  const all = (Object.keys(STOCK_QUOTA) as QuotaKind[]).map((kind) => {
    const stated = topology.openstack.quota[kind];
    return { kind, used: used[kind], limit: stated ?? STOCK_QUOTA[kind], stated: stated !== undefined };
  });
  return all.filter(({ limit }) => limit < Infinity);
}
