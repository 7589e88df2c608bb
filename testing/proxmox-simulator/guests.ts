// What VMs and containers have in common.
import { type Cluster, GIB, type Guest, type Volume } from "./cluster.ts";
import { macOf } from "./config.ts";
import { isOn, type Request, type Routes, refuse, type Settings, task } from "./request.ts";
import { ownerOf } from "./storage.ts";

type Type = Guest["type"];

/** The guest that a request names. Only the host that has it knows it. */
export function guestOf({ cluster, params: { node, vmid } }: Request, type: Type = "qemu"): Guest {
  const guest = cluster.guests.get(Number(vmid));
  if (guest?.host === node && guest?.type === type) return guest;
  const file = `nodes/${node}/${type === "qemu" ? "qemu-server" : type}/${vmid}.conf`;
  return refuse("pve-guest-common AbstractConfig.pm load_config", `Configuration file '${file}' does not exist`);
}

export function newGuest(
  cluster: Cluster,
  type: Type,
  id: number,
  host: string,
  pool: Settings[string] | undefined,
): Guest {
  const other = cluster.guests.get(id);
  if (other) refuse("pve-cluster Cluster.pm check_vmid_unused", `VM ${id} already exists on node '${other.host}'`);
  if (pool && !cluster.pools.includes(`${pool}`))
    refuse("pve-access-control RPCEnvironment.pm check_pool_exist", `pool '${pool}' does not exist`, 403);
  const firewall = { options: {}, rules: [] };
  return { id, type, host, running: false, config: {}, pending: {}, pool: pool ? `${pool}` : undefined, firewall };
}

export function freeVolumes(cluster: Cluster, guest: Guest): void {
  for (const { id } of cluster.volumesOn(guest.host)) if (ownerOf(id) === guest.id) cluster.free(guest.host, id);
}

export function destroy(request: Request, type: Type): string {
  const { cluster } = request;
  const guest = guestOf(request, type);
  const source = type === "qemu" ? "qemu-server API2/Qemu.pm destroy_vm" : "pve-container API2/LXC.pm destroy_vm";
  if (isOn(guest.config.protection)) refuse(source, `can't remove VM ${guest.id} - protection mode enabled`);
  if (guest.running) refuse(source, `VM ${guest.id} is running - destroy failed`);
  return task(request, type === "qemu" ? "qmdestroy" : "vzdestroy", () => {
    freeVolumes(cluster, guest);
    for (const value of Object.values(guest.config)) cluster.leases.delete(macOf(value));
    cluster.guests.delete(guest.id);
  });
}

/** Grows a volume to a size such as `20G`, or by one such as `+5G`. */
export function grow(volume: Volume, size: unknown, source: string): void {
  const unit = { K: 2 ** 10, M: 2 ** 20, G: GIB, T: 2 ** 40 }[`${size}`.slice(-1)] ?? 1;
  const bytes = Number.parseFloat(`${size}`) * unit + (`${size}`.startsWith("+") ? volume.size : 0);
  if (bytes < volume.size) refuse(source, "shrinking disks is not supported");
  volume.size = bytes;
}

/** A handler that starts a task on one guest. */
export function onGuest(
  name: string,
  work: (cluster: Cluster, guest: Guest, params: Settings) => void,
  type: Type = "qemu",
): Routes[string] {
  return (request) => {
    const guest = guestOf(request, type);
    return task(request, name, () => work(request.cluster, guest, request.params));
  };
}

/** The address that a guest has on a NIC: its own, or else the one that DHCP gave. */
export function addressOn({ id }: Guest, nic: string, setting = "dhcp"): string | undefined {
  return setting === "dhcp" ? `192.0.${nic.slice("net".length)}.${(id % 250) + 1}` : /^[\d.]+/.exec(setting)?.[0];
}
