// A container's settings: who may set them, and which reach it while it runs.
import { type Cluster, GIB, type Guest } from "./cluster.ts";
import { nextConfig } from "./config.ts";
import { type Drive, detach, printDrive, sizeText } from "./drives.ts";
import { isOn, parseProperties, type Request, refuse, type Settings, splitList } from "./request.ts";
import { existingVolume, storageOf } from "./storage.ts";

const PERMISSION = "pve-container LXC.pm check_ct_modify_config_perm";
const UPDATE = "pve-container LXC/Config.pm update_pct_config";

/** LXC/Config.pm `$LXC_FASTPLUG_OPTIONS` and vmconfig_hotplug_pending. */
const AT_ONCE =
  /^(description|onboot|startup|protection|hostname|hookscript|cores|tags|cpulimit|cpuunits|memory|swap|net\d+)$/;

export function isMount(key: string): boolean {
  return /^(rootfs|mp\d+)$/.test(key);
}

export function parseMount(value: unknown): Drive {
  const { volume = "", ...options } = parseProperties(value, "volume");
  return { ...options, file: volume };
}

function checkFeatures({ config }: Guest, value: unknown): void {
  if (!isOn(config.unprivileged))
    refuse(PERMISSION, "changing feature flags for privileged container is only allowed for root@pam", 403);
  const [old, next] = [parseProperties(config.features), parseProperties(value)];
  // A flag that is sent as 0 differs from one that was never set.
  if (Object.keys({ ...old, ...next }).some((name) => name !== "nesting" && old[name] !== next[name]))
    refuse(PERMISSION, "changing feature flags (except nesting) is only allowed for root@pam", 403);
}

function checkPermission(guest: Guest, key: string, value: unknown): void {
  if (isMount(key) && parseMount(value).file.startsWith("/"))
    refuse(PERMISSION, "mount point type bind is only allowed for root@pam", 403);
  if (/^dev\d/.test(key)) refuse(PERMISSION, "configuring device passthrough is only allowed for root@pam", 403);
  if (key === "hookscript") refuse(PERMISSION, "changing the hookscript is only allowed for root@pam", 403);
  if (key === "features") checkFeatures(guest, value);
}

/** The id of a container's next volume on a storage. */
export function freeId(cluster: Cluster, guest: Guest, storage: string): string {
  const { content, type } = storageOf(cluster, storage);
  if (!content.includes("rootdir"))
    refuse(UPDATE, `storage '${storage}' does not allow content type 'rootdir' (Container)`);
  const id = (number: number): string =>
    `${storage}:${type === "zfspool" ? "subvol" : "vm"}-${guest.id}-disk-${number}`;
  let number = 0;
  while (cluster.volume(guest.host, id(number))) number++;
  return id(number);
}

/** LXC.pm create_disks: `STORAGE:GIB` asks for a new volume, and a path is the host's own. */
function createMount(cluster: Cluster, guest: Guest, value: unknown): string {
  const mount = parseMount(value);
  if (mount.file.startsWith("/")) return printDrive(mount);
  const [, storage, size] = /^([^:]+):(\d+)$/.exec(mount.file) ?? [];
  const volume = storage
    ? cluster.store(guest.host, freeId(cluster, guest, storage), { size: Number(size) * GIB })
    : existingVolume(cluster, guest.host, mount.file);
  return printDrive({ ...mount, file: volume.id, size: sizeText(volume.size) });
}

function isHotPlugged({ config }: Guest, key: string, value: unknown): boolean {
  return AT_ONCE.test(key) || (/^(mp|dev)\d/.test(key) && value !== null && !(key in config));
}

/** Applies all that is pending or, on a running container, all that can be hot-plugged. */
export function applyPending(cluster: Cluster, guest: Guest): void {
  for (const [key, value] of Object.entries(guest.pending)) {
    if (guest.running && !isHotPlugged(guest, key, value)) continue;
    const old = parseMount(guest.config[key]);
    if (isMount(key) && old.file !== parseMount(value).file) detach(cluster, guest, old);
    delete guest.pending[key];
    if (value === null) delete guest.config[key];
    else guest.config[key] = value;
  }
}

export function updateConfig(
  { cluster, user }: Request,
  guest: Guest,
  { delete: deletions, ...settings }: Settings,
): void {
  const deleted = splitList(deletions).filter((key) => key in nextConfig(guest));
  if (user !== "root@pam") {
    for (const key of [...deleted, ...Object.keys(settings)]) checkPermission(guest, key, settings[key]);
  }
  if ("unprivileged" in settings) refuse(UPDATE, "unable to modify read-only option: 'unprivileged'");
  for (const key of deleted) guest.pending[key] = null;
  // The root file system comes first, and so is disk 0.
  for (const key of Object.keys(settings).sort(
    (a, b) => Number(b === "rootfs") - Number(a === "rootfs") || a.localeCompare(b),
  )) {
    let value = settings[key]!;
    if (isMount(key)) value = createMount(cluster, guest, value);
    // LXC/Config.pm parse_lxc_network draws a MAC for a NIC that has none.
    else if (/^net\d/.test(key) && !`${value}`.includes("hwaddr="))
      value = `${value},hwaddr=${`BC2411${(guest.id * 32 + Number(key.slice(3))).toString(16).padStart(6, "0")}`.toUpperCase().replace(/..(?!$)/g, "$&:")}`;
    // JSONSchema.pm parse_config makes numbers only of integers and flags.
    else if (key === "cpulimit") value = `${value}`;
    // LXC/Config.pm parse_pct_config ends each line of the description.
    else if (key === "description" && value !== "") value = `${value}`.replace(/\n?$/, "\n");
    if (value === (guest.config[key] ?? "")) delete guest.pending[key];
    else guest.pending[key] = value === "" ? null : value;
  }
  applyPending(cluster, guest);
}
