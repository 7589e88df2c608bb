import type { Disk, Machine, Network, Topology } from "@topoform/model";
import { linkTo } from "../udev.ts";

export const VM = "proxmox_virtual_environment_vm";
export const CONTAINER = "proxmox_virtual_environment_container";

/** The Proxmox node that runs a machine. */
export function hostName(topology: Topology, machine: Machine): string {
  return topology.hosts.find((host) => host.key === machine.host)?.name ?? "";
}

/** The datastore of a pool; by default, of the design's first. */
export function datastore(topology: Topology, key?: string): string {
  return (topology.pools.find((pool) => pool.key === key) ?? topology.pools[0])?.name ?? "";
}

/** True for the networks that the export creates, as SDN vnets. */
export function isVnet({ mode }: Network): boolean {
  return mode !== "bridge" && mode !== "existing";
}

/** What a NIC plugs into. */
export function bridgeOf(network: Network): string {
  return isVnet(network) ? network.name : (network.bridge ?? network.name);
}

const SERIAL_LENGTH = 20;

/** Proxmox names volumes itself, so a disk carries its id as its serial number. */
export function serialOf({ id, number }: Disk): string {
  const plain = id.replace(/[^\w-]/g, "-");
  return plain.length <= SERIAL_LENGTH ? plain : `${plain.slice(0, SERIAL_LENGTH - 3)}-${number}`;
}

/** udev's link to a disk. Its `extra` may have put it on another bus. */
export function pathInGuest(disk: Disk): string {
  return linkTo(disk.device.replace(/\d+$/, ""), serialOf(disk));
}
