import { groupBy, sum } from "../resolve/maps.ts";
import { memoryOnCell } from "../resolve/placement/pins.ts";
import { cpuLimit, memoryLimit } from "../resolve/site.ts";
import type { Host, Machine, Topology } from "../resolve/topology.ts";
import type { HostCapacity, NumaCapacity, PoolCapacity } from "./types.ts";

function numaCapacities(host: Host, guests: Machine[]): NumaCapacity[] {
  const total = host.memory === null ? null : host.memory / host.numa.length;
  return host.numa.map((threads, number) => {
    const pinned = guests.filter((machine) => machine.pin?.numaNodes.includes(number));
    const busy = new Set(pinned.flatMap((machine) => machine.pin?.threads ?? []));
    return {
      threads,
      pinned: threads.filter((thread) => busy.has(thread)),
      memory: { used: sum(pinned, (machine) => memoryOnCell(machine, threads)), total, limit: total },
      machines: pinned.map((machine) => machine.id),
    };
  });
}

/** What the machines take of each host. */
export function hostCapacities(topology: Topology, pools: PoolCapacity[]): HostCapacity[] {
  const placed = groupBy(topology.machines, (machine) => machine.host);
  return topology.hosts.map((host) => {
    const guests = placed.get(host.key) ?? [];
    const owned = new Set(topology.pools.filter((pool) => pool.hosts.includes(host.key)).map((pool) => pool.key));
    return {
      key: host.key,
      machines: guests.map((machine) => machine.id),
      cpus: { used: sum(guests, (machine) => machine.cpus), total: host.cpus, limit: cpuLimit(host) },
      memory: { used: sum(guests, (machine) => machine.memory), total: host.memory, limit: memoryLimit(host) },
      numa: numaCapacities(host, guests),
      pools: pools.filter((pool) => pool.host === host.key || (pool.host === null && owned.has(pool.key))),
    };
  });
}
