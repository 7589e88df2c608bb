import type { Cluster, Guest } from "./cluster.ts";
import { macOf, nextConfig, updateConfig } from "./config.ts";
import { parseDrive, printDrive, sizeText } from "./drives.ts";
import { addressOn, destroy, freeVolumes, grow, guestOf, newGuest, onGuest } from "./guests.ts";
import { checkClone, copyDrives, migrate, moveDisk } from "./moves.ts";
import { start, stop } from "./power.ts";
import { parseProperties, type Request, type Routes, refuse, type Settings, task } from "./request.ts";
import { existingVolume } from "./storage.ts";

function create(request: Request): string {
  const { cluster } = request;
  const { node, vmid, pool, ...settings } = request.params;
  const guest = newGuest(cluster, "qemu", Number(vmid), `${node}`, pool);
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
  const guest = newGuest(cluster, "qemu", Number(params.newid), `${params.target ?? template.host}`, params.pool);
  checkClone(cluster, template, guest.host, params);
  return task(request, "qmclone", () => {
    const { template: _, ...config } = template.config;
    guest.config = { ...config, name: params.name ?? `Copy-of-VM-${config.name}` };
    if (params.description) guest.config.description = params.description;
    copyDrives(cluster, template, guest, params);
    cluster.guests.set(guest.id, guest);
  });
}

function resize(cluster: Cluster, guest: Guest, { disk, size }: Settings): void {
  const source = "qemu-server API2/Qemu.pm resize_vm";
  const drive = parseDrive(guest.config[`${disk}`] ?? refuse(source, `disk '${disk}' does not exist`));
  const volume = existingVolume(cluster, guest.host, drive.file);
  grow(volume, size, source);
  guest.config[`${disk}`] = printDrive({ ...drive, size: sizeText(volume.size) });
}

function update(request: Request): void {
  const { node, vmid, digest, background_delay, ...settings } = request.params;
  updateConfig(request, guestOf(request), settings);
}

/** What the guest agent reports. The simulator's guests all run one. */
function agentInterfaces(request: Request): object {
  const guest = guestOf(request);
  if (!guest.running) refuse("qemu-server QemuServer/Agent.pm assert_agent_available", `VM ${guest.id} is not running`);
  const entry = (name: string, mac: string, address: string | undefined) => ({
    name,
    "hardware-address": mac.toLowerCase(),
    "ip-addresses": address ? [{ "ip-address": address, "ip-address-type": "ipv4", prefix: 24 }] : [],
  });
  const nics = Object.keys(guest.config).filter((key) => /^net\d/.test(key));
  const own = (key: string) => addressOn(guest, key, parseProperties(guest.config[key.replace("net", "ipconfig")]).ip);
  const entries = nics.map((key) => entry(key.replace("net", "eth"), macOf(guest.config[key]), own(key)));
  return { result: [entry("lo", "00:00:00:00:00:00", "127.0.0.1"), ...entries] };
}

function listing({ cluster, params }: Request): object[] {
  return [...cluster.guests.values()]
    .filter(({ type, host }) => type === "qemu" && host === params.node)
    .map(({ id, running, config: { name, template } }) => ({
      vmid: id,
      name,
      template,
      status: running ? "running" : "stopped",
    }));
}

const VM = "/nodes/{node}/qemu/{vmid}";

export const machineRoutes: Routes = {
  "POST /nodes/{node}/qemu": create,
  "GET /nodes/{node}/qemu": listing,
  [`DELETE ${VM}`]: (request) => destroy(request, "qemu"),
  [`GET ${VM}/pending`]: (request) => {
    const { config, pending } = guestOf(request);
    return Object.keys({ ...config, ...pending }).map((key) => ({
      key,
      value: config[key],
      ...(pending[key] === null ? { delete: 1 } : { pending: pending[key] }),
    }));
  },
  [`GET ${VM}/agent/network-get-interfaces`]: agentInterfaces,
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
