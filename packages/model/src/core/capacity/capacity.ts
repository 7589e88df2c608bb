import { platformOf } from "../registry.ts";
import { sum } from "../resolve/maps.ts";
import type { Machine, Topology } from "../resolve/topology.ts";
import { hostCapacities } from "./hosts.ts";
import { diskSizer, poolCapacities } from "./storage.ts";
import { subnetCapacities } from "./subnets.ts";
import type { Capacity } from "./types.ts";

/** What a design takes of its hosts, pools, subnets and quota. The sizing rules judge the same figures. */
export function capacity(topology: Topology): Capacity {
  const { totals, hosts, pools, quota } = siteCapacity(topology);
  return { totals, hosts, pools, subnets: subnetCapacities(topology), quota };
}

/** The same without the subnets, which are most of the work. */
export function siteCapacity(topology: Topology): Omit<Capacity, "subnets"> {
  const { machines } = topology;
  const platform = platformOf(topology);
  const pools = poolCapacities(topology, platform);
  const sizeOf = diskSizer(topology);
  return {
    totals: {
      machines: machines.length,
      cpus: sum(machines, (machine) => machine.cpus),
      memory: sum(machines, (machine) => machine.memory),
      storage: sum(machines, (machine) => sum(machine.disks, sizeOf)),
    },
    hosts: platform.isCloud ? [] : hostCapacities(topology, pools),
    pools,
    quota: platform.quota?.(topology) ?? [],
  };
}

/** What to put before a total of vCPUs or memory: it leaves out the machines whose size is not known. */
export function atLeast(machines: readonly Pick<Machine, "cpus" | "memory">[]): string {
  return machines.some(({ cpus, memory }) => cpus === null || memory === null) ? "at least " : "";
}
