import { GiB, MiB, type NetworkMode, type Platform, type Topology } from "@topoform/model";
import { PLATFORM_EXPORTERS } from "../platforms/index.ts";

/** A design's machines and addresses. Fields may be added, and none goes. What is unknown or absent is null. */
export interface Inventory {
  name: string;
  platform: Platform;
  /** Nodes in file order, machines by index. */
  machines: InventoryMachine[];
  networks: { key: string; name: string; mode: NetworkMode; ipv4: string | null; ipv6: string | null }[];
  /** Of what is known. */
  totals: { machines: number; cpus: number; memory_mib: number; disk_gib: number };
}

export interface InventoryMachine {
  name: string;
  node: string;
  index: number;
  host: string | null;
  vmid: number | null;
  cpus: number | null;
  memory_mib: number | null;
  disks: { id: string; name: string; pool: string | null; size_gib: number | null; device: string }[];
  interfaces: { id: string; network: string; mac: string | null; ipv4: string | null; ipv6: string | null }[];
}

function inUnits(bytes: number | null, unit: number): number | null {
  return bytes === null ? null : bytes / unit;
}

function total(figures: (number | null)[]): number {
  return figures.reduce<number>((sum, figure) => sum + (figure ?? 0), 0);
}

/** The GiB of a machine's disks whose size is known. */
export function diskTotal({ disks }: InventoryMachine): number {
  return total(disks.map((disk) => disk.size_gib));
}

/** The machines, networks and totals of a design, as `topoform inventory --json` prints them. */
export function inventory(topology: Topology): Inventory {
  const { name, platform } = topology;
  const { hasUnnamedPool, machineNumber } = PLATFORM_EXPORTERS[platform];
  const unnamedPool = hasUnnamedPool ? topology.pools.find((pool) => pool.implicit)?.key : undefined;
  const machines = topology.machines.map(
    (machine): InventoryMachine => ({
      name: machine.name,
      node: machine.node,
      index: machine.index,
      host: machine.host,
      vmid: machineNumber?.(machine) ?? null,
      cpus: machine.cpus,
      memory_mib: inUnits(machine.memory, MiB),
      disks: machine.disks.map(({ id, name, pool, size, device }) => ({
        id,
        name,
        pool: pool === unnamedPool ? null : pool,
        size_gib: inUnits(size, GiB),
        device,
      })),
      interfaces: machine.interfaces.map(({ id, network, mac, ipv4, ipv6 }) => ({
        id,
        network,
        mac,
        ipv4: ipv4.address,
        ipv6: ipv6.address,
      })),
    }),
  );
  return {
    name,
    platform,
    machines,
    networks: topology.networks.map(({ key, name, mode, ipv4, ipv6 }) => ({
      key,
      name,
      mode,
      ipv4: ipv4?.cidr ?? null,
      ipv6: ipv6?.cidr ?? null,
    })),
    totals: {
      machines: machines.length,
      cpus: total(machines.map((machine) => machine.cpus)),
      memory_mib: total(machines.map((machine) => machine.memory_mib)),
      disk_gib: total(machines.map(diskTotal)),
    },
  };
}
