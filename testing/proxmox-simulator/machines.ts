import { type Cluster, GIB, type Guest } from "./cluster.ts";
import { macOf, nextConfig, updateConfig } from "./config.ts";
import { parseDrive, printDrive, sizeText } from "./drives.ts";
import { checkClone, copyDrives, migrate, moveDisk } from "./moves.ts";
import { start, stop } from "./power.ts";
import { isOn, type Request, type Routes, refuse, type Settings, task } from "./request.ts";
import { existingVolume, ownerOf } from "./storage.ts";

/** The VM that a request names. Only the host that has it knows it. */
export function guestOf({ cluster, params: { node, vmid } }: Request): Guest {
  const guest = cluster.guests.get(Number(vmid));
  if (guest && guest.host === node) return guest;
  const file = `nodes/${node}/qemu-server/${vmid}.conf`;
  return refuse("pve-guest-common AbstractConfig.pm load_config", `Configuration file '${file}' does not exist`);
}

function newGuest(cluster: Cluster, id: number, host: string, pool: Settings[string] | undefined): Guest {
  const other = cluster.guests.get(id);
  if (other) refuse("pve-cluster Cluster.pm check_vmid_unused", `VM ${id} already exists on node '${other.host}'`);
  if (pool && !cluster.pools.includes(`${pool}`))
    refuse("pve-access-control RPCEnvironment.pm check_pool_exist", `pool '${pool}' does not exist`, 403);
  const firewall = { options: {}, rules: [] };
  return { id, host, running: false, config: {}, pending: {}, pool: pool ? `${pool}` : undefined, firewall };
}

function freeVolumes(cluster: Cluster, guest: Guest): void {
  for (const { id } of cluster.volumesOn(guest.host)) if (ownerOf(id) === guest.id) cluster.free(guest.host, id);
}

function create(request: Request): string {
  const { cluster } = request;
  const { node, vmid, pool, ...settings } = request.params;
  const guest = newGuest(cluster, Number(vmid), `${node}`, pool);
  return task(request, "qmcreate", () => {
    try {
      updateConfig(request, guest, settings);
      cluster.guests.set(guest.id, guest);
    } catch (error) {
      freeVolumes(cluster, guest);
      throw error;
    }
  });
}

function clone(request: Request): string {
  const { cluster, params } = request;
  const template = guestOf(request);
  const guest = newGuest(cluster, Number(params.newid), `${params.target ?? template.host}`, params.pool);
  checkClone(cluster, template, guest.host, params);
  return task(request, "qmclone", () => {
    const { template: _, ...config } = template.config;
    guest.config = { ...config, name: params.name ?? `Copy-of-VM-${config.name}` };
    if (params.description) guest.config.description = params.description;
    copyDrives(cluster, template, guest, params);
    cluster.guests.set(guest.id, guest);
  });
}

function destroy(request: Request): string {
  const { cluster } = request;
  const guest = guestOf(request);
  const source = "qemu-server API2/Qemu.pm destroy_vm";
  if (isOn(guest.config.protection)) refuse(source, `can't remove VM ${guest.id} - protection mode enabled`);
  if (guest.running) refuse(source, `VM ${guest.id} is running - destroy failed`);
  return task(request, "qmdestroy", () => {
    freeVolumes(cluster, guest);
    for (const value of Object.values(guest.config)) cluster.leases.delete(macOf(value));
    cluster.guests.delete(guest.id);
  });
}

function resize(cluster: Cluster, guest: Guest, { disk, size }: Settings): void {
  const source = "qemu-server API2/Qemu.pm resize_vm";
  const drive = parseDrive(guest.config[`${disk}`] ?? refuse(source, `disk '${disk}' does not exist`));
  const volume = existingVolume(cluster, guest.host, drive.file);
  const unit = { K: 2 ** 10, M: 2 ** 20, G: GIB, T: 2 ** 40 }[`${size}`.slice(-1)] ?? 1;
  const bytes = Number.parseFloat(`${size}`) * unit + (`${size}`.startsWith("+") ? volume.size : 0);
  if (bytes < volume.size) refuse(source, "shrinking disks is not supported");
  volume.size = bytes;
  guest.config[`${disk}`] = printDrive({ ...drive, size: sizeText(bytes) });
}

function update(request: Request): void {
  const { node, vmid, digest, background_delay, ...settings } = request.params;
  updateConfig(request, guestOf(request), settings);
}

/** A handler that starts a task on one VM. */
function onGuest(type: string, work: (cluster: Cluster, guest: Guest, params: Settings) => void): Routes[string] {
  return (request) => {
    const guest = guestOf(request);
    return task(request, type, () => work(request.cluster, guest, request.params));
  };
}

const VM = "/nodes/{node}/qemu/{vmid}";

export const machineRoutes: Routes = {
  "POST /nodes/{node}/qemu": create,
  [`DELETE ${VM}`]: destroy,
  [`POST ${VM}/clone`]: clone,
  [`GET ${VM}/config`]: (request) => ({ ...nextConfig(guestOf(request)), digest: "0" }),
  [`PUT ${VM}/config`]: update,
  [`POST ${VM}/config`]: (request) => task(request, "qmconfig", () => update(request)),
  [`PUT ${VM}/cloudinit`]: (request) => void guestOf(request),
  [`PUT ${VM}/resize`]: onGuest("resize", resize),
  [`POST ${VM}/move_disk`]: onGuest("qmmove", moveDisk),
  [`POST ${VM}/migrate`]: onGuest("qmigrate", migrate),
  [`GET ${VM}/status/current`]: (request) => {
    const { id, running, config } = guestOf(request);
    return { vmid: id, name: config.name, status: running ? "running" : "stopped" };
  },
  [`POST ${VM}/status/start`]: onGuest("qmstart", start),
  [`POST ${VM}/status/stop`]: onGuest("qmstop", (cluster, guest) => stop(cluster, guest, "power cut")),
  [`POST ${VM}/status/shutdown`]: onGuest("qmshutdown", (cluster, guest) => stop(cluster, guest, "shutdown")),
  [`POST ${VM}/status/reboot`]: onGuest("qmreboot", (cluster, guest) => {
    stop(cluster, guest, "shutdown");
    start(cluster, guest);
  }),
};
