import type { Cluster, Guest } from "./cluster.ts";
import { nextConfig } from "./config.ts";
import { applyPending, freeId, parseMount, updateConfig } from "./container-config.ts";
import { printDrive, sizeText } from "./drives.ts";
import { addressOn, destroy, freeVolumes, grow, guestOf, newGuest, onGuest } from "./guests.ts";
import { checkBridge } from "./power.ts";
import { isOn, parseProperties, type Request, type Routes, refuse, type Settings, task } from "./request.ts";
import { contentOf, existingVolume } from "./storage.ts";

const API = "pve-container API2/LXC.pm";

function nicsOf({ config }: Guest): [string, Record<string, string>][] {
  return Object.entries(config).flatMap(([key, value]) => (/^net\d/.test(key) ? [[key, parseProperties(value)]] : []));
}

function start(cluster: Cluster, guest: Guest): void {
  if (guest.running) refuse("pve-container API2/LXC/Status.pm vm_start", `CT ${guest.id} already running`);
  applyPending(cluster, guest);
  for (const [, nic] of nicsOf(guest)) checkBridge(cluster, nic);
  guest.running = true;
  cluster.note(guest, "start");
}

function shutDown(cluster: Cluster, guest: Guest): void {
  if (!guest.running) refuse("pve-container API2/LXC/Status.pm vm_shutdown", `CT ${guest.id} not running`);
  guest.running = false;
  cluster.note(guest, "shutdown");
  applyPending(cluster, guest);
}

function create(request: Request): string {
  const { cluster, params } = request;
  const { node, vmid, pool, ostemplate, storage = "local", start: starts, unprivileged = 1, ...rest } = params;
  const { password, "ssh-public-keys": keys, ...settings } = rest;
  const guest = newGuest(cluster, "lxc", Number(vmid), `${node}`, pool);
  if (contentOf(`${ostemplate}`) !== "vztmpl")
    refuse(
      "pve-storage Storage.pm check_volume_access",
      `unable to use volume ${ostemplate} - content type needs to be 'vztmpl'`,
    );
  if (!settings.rootfs && Object.keys(settings).some((key) => /^mp\d/.test(key)))
    refuse(`${API} create_vm`, "mount points configured, but 'rootfs' not set - aborting");
  if (isOn(unprivileged)) guest.config.unprivileged = 1;
  return task(request, "vzcreate", () => {
    try {
      const template = existingVolume(cluster, guest.host, `${ostemplate}`);
      updateConfig(request, guest, { rootfs: `${storage}:4`, ...settings });
      // LXC/Setup.pm: Proxmox writes into every system but an unmanaged one.
      const login = settings.ostype === "unmanaged" ? [] : [keys, password].filter(Boolean);
      const root = existingVolume(cluster, guest.host, parseMount(guest.config.rootfs).file);
      Object.assign(root, { origin: template.id, text: login.join("\n") });
      cluster.guests.set(guest.id, guest);
    } catch (error) {
      freeVolumes(cluster, guest);
      throw error;
    }
    if (isOn(starts)) start(cluster, guest);
  });
}

function resize(cluster: Cluster, guest: Guest, { disk, size }: Settings): void {
  const mount = parseMount(guest.config[`${disk}`] ?? refuse(`${API} resize_vm`, `disk '${disk}' does not exist`));
  const volume = existingVolume(cluster, guest.host, mount.file);
  grow(volume, size, `${API} resize_vm`);
  guest.config[`${disk}`] = printDrive({ ...mount, size: sizeText(volume.size) });
}

function moveVolume(cluster: Cluster, guest: Guest, { volume: key, storage }: Settings): void {
  if (guest.running) refuse(`${API} move_volume`, "cannot move volumes of a running container");
  const mount = parseMount(guest.config[`${key}`]);
  const id = freeId(cluster, guest, `${storage}`);
  Object.assign(existingVolume(cluster, guest.host, mount.file), { id, host: cluster.placeOf(guest.host, id) });
  guest.config[`${key}`] = printDrive({ ...mount, file: id });
}

function interfaces(guest: Guest): object[] | null {
  if (!guest.running) return null;
  return nicsOf(guest).map(([key, { name, hwaddr = "", ip = "manual" }]) => {
    const address = addressOn(guest, key, ip);
    const addresses = address ? [{ "ip-address": address, "ip-address-type": "inet", prefix: 24 }] : [];
    return { name, "hardware-address": hwaddr.toLowerCase(), "ip-addresses": addresses };
  });
}

const CT = "/nodes/{node}/lxc/{vmid}";
const containerOf = (request: Request): Guest => guestOf(request, "lxc");

export const containerRoutes: Routes = {
  "POST /nodes/{node}/lxc": create,
  [`DELETE ${CT}`]: (request) => destroy(request, "lxc"),
  [`GET ${CT}/config`]: (request) => ({ ...nextConfig(containerOf(request)), digest: "0" }),
  [`PUT ${CT}/config`]: (request) => {
    const { node, vmid, digest, ...settings } = request.params;
    updateConfig(request, containerOf(request), settings);
  },
  [`PUT ${CT}/resize`]: onGuest("resize", resize, "lxc"),
  [`POST ${CT}/move_volume`]: onGuest("move_volume", moveVolume, "lxc"),
  [`GET ${CT}/interfaces`]: (request) => interfaces(containerOf(request)),
  [`GET ${CT}/status/current`]: (request) => {
    const { id, running, config } = containerOf(request);
    return { vmid: id, name: config.hostname, status: running ? "running" : "stopped" };
  },
  [`POST ${CT}/status/start`]: onGuest("vzstart", start, "lxc"),
  [`POST ${CT}/status/shutdown`]: onGuest("vzshutdown", shutDown, "lxc"),
  [`POST ${CT}/status/reboot`]: onGuest(
    "vzreboot",
    (cluster, guest) => {
      shutDown(cluster, guest);
      start(cluster, guest);
    },
    "lxc",
  ),
};
