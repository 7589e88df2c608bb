// A VM's settings: who may set them, and which reach it while it runs.
import type { Cluster, Guest } from "./cluster.ts";
import { createDrive, detach, isDrive, parseDrive } from "./drives.ts";
import { parseProperties, type Request, refuse, type Settings, splitList } from "./request.ts";
import { lease } from "./sdn.ts";

const UPDATE = "qemu-server API2/Qemu.pm update_vm_api";

/** Those that check_vm_modify_config_perm has no privilege for. */
const ROOT_ONLY = /^(affinity|amd-sev|arch|args|hookscript|hugepages|ivshmem|keephugepages|lock|parallel\d+)$/;

/** QemuServer.pm `$fast_plug_option`, with cloud-init's settings. */
const AT_ONCE =
  /^(description|hookscript|name|onboot|protection|shares|startup|tags|ci\w+|ipconfig\d+|nameserver|searchdomain|sshkeys)$/;

export function macOf(nic: unknown): string {
  return /([0-9a-f]{2}:){5}[0-9a-f]{2}/i.exec(`${nic}`)?.[0].toUpperCase() ?? "";
}

function checkPermission({ cluster, user }: Request, key: string, value: unknown): void {
  const device = /^(hostpci|usb)\d/.test(key) ? parseProperties(value, "host") : {};
  if (device.mapping && !cluster.mappings.includes(device.mapping))
    refuse("qemu-server QemuServer/PCI.pm parse_hostpci", `PCI device mapping not found for '${device.mapping}'`);
  if (user === "root@pam") return;
  if (ROOT_ONLY.test(key))
    refuse("qemu-server API2/Qemu.pm check_vm_modify_config_perm", `only root can set '${key}' config`);
  if (key.startsWith("usb") && device.host && device.host !== "spice")
    refuse("qemu-server API2/Qemu.pm check_usb_perm", `only root can set '${key}' config for real devices`);
  if (key.startsWith("hostpci") && device.host)
    refuse("qemu-server API2/Qemu.pm check_hostpci_perm", `only root can set '${key}' config for non-mapped devices`);
}

/** QemuServer/Network.pm print_net: the model and the MAC come first, as one pair. */
function printNic(guest: Guest, key: string, value: unknown): string {
  const { model, macaddr, virtio, ...rest } = parseProperties(value, "model");
  const chosen = `BC2411${(guest.id * 32 + Number(key.slice(3))).toString(16).padStart(6, "0").slice(-6)}`;
  const mac = macaddr ?? virtio ?? chosen.replace(/..(?!$)/g, "$&:");
  const pairs = Object.entries(rest).map(([name, each]) => `${name}=${each}`);
  return [`${model ?? "virtio"}=${mac}`, ...pairs.sort()].join(",");
}

function differ(old: Record<string, string>, next: Record<string, string>, keys: string): boolean {
  return keys.split(" ").some((key) => old[key] !== next[key]);
}

/** QemuServer.pm vmconfig_update_net: a new bridge, tag or firewall flag needs no unplugging. */
function needsPlugging(old: unknown, next: unknown): boolean {
  const model = (nic: unknown): string | undefined => `${nic}`.split("=")[0];
  return (
    macOf(old) !== macOf(next) ||
    model(old) !== model(next) ||
    differ(parseProperties(old), parseProperties(next), "mtu queues")
  );
}

/** QemuServer.pm vmconfig_hotplug_pending and vmconfig_update_disk. */
function isHotPlugged({ config }: Guest, key: string, value: unknown): boolean {
  const features = splitList(config.hotplug ?? "network,disk,usb");
  if (AT_ONCE.test(key)) return true;
  if (key === "hotplug") return !/cpu|memory/.test(`${value} ${config.hotplug}`);
  if (/^net\d/.test(key)) return features.includes("network") || !needsPlugging(config[key], value);
  if (!isDrive(key)) return key === "memory" && features.includes("memory");
  const [old, drive] = [parseDrive(config[key]), parseDrive(value)];
  if (old.media === "cdrom" && value !== null) return true;
  if (old.file === drive.file) return !differ(old, drive, "aio discard iothread queues cache ssd ro");
  return features.includes("disk") && /^(scsi|virtio)/.test(key);
}

function commit(cluster: Cluster, guest: Guest, key: string): void {
  const [old, value = null] = [guest.config[key], guest.pending[key]];
  delete guest.pending[key];
  if (value === null) delete guest.config[key];
  else guest.config[key] = value;
  if (/^net\d/.test(key)) {
    if (guest.running && old && needsPlugging(old, value)) cluster.note(guest, "NIC unplugged");
    const [from, to] = [parseProperties(old).bridge, parseProperties(value).bridge];
    if (from !== to || macOf(old) !== macOf(value)) {
      cluster.leases.delete(macOf(old));
      if (to) lease(cluster, to, macOf(value));
    }
  } else if (isDrive(key)) {
    const [before, { file }] = [parseDrive(old), parseDrive(value)];
    if (key.startsWith("unused")) cluster.free(guest.host, before.file);
    else if (before.file !== file) detach(cluster, guest, before);
    // QemuServer.pm write_vm_config: a volume that is attached again is no longer unused.
    for (const [other, id] of Object.entries(guest.config))
      if (other.startsWith("unused") && id === file) delete guest.config[other];
  }
}

/** Applies all that is pending or, on a running guest, all that can be hot-plugged. */
export function applyPending(cluster: Cluster, guest: Guest): void {
  const due = Object.entries(guest.pending).filter(([key, value]) => !guest.running || isHotPlugged(guest, key, value));
  for (const [key] of due) commit(cluster, guest, key);
}

/** The settings with the pending ones over them, as the API shows them by default. */
export function nextConfig({ config, pending }: Guest): Settings {
  const entries = Object.entries({ ...config, ...pending });
  return Object.fromEntries(entries.flatMap(([key, value]) => (value === null ? [] : [[key, value]])));
}

export function updateConfig(request: Request, guest: Guest, { delete: deletions, ...settings }: Settings): void {
  const { cluster } = request;
  const deleted = splitList(deletions);
  const known = nextConfig(guest);
  for (const key of deleted) {
    if (key in settings) refuse(UPDATE, `you can't use '-${key}' and -delete ${key}' at the same time`, 400);
    checkPermission(request, key, known[key]);
  }
  for (const [key, value] of Object.entries(settings)) checkPermission(request, key, value);
  // create_vm takes any boot order.
  for (const device of cluster.guests.has(guest.id) ? splitList(parseProperties(settings.boot).order) : []) {
    if (deleted.includes(device) || !(device in known || device in settings))
      refuse(UPDATE, `invalid bootorder: device '${device}' does not exist`);
  }

  for (const key of deleted.filter((each) => each in known)) guest.pending[key] = null;
  for (const key of Object.keys(settings).sort()) {
    let value = settings[key]!;
    if (isDrive(key)) value = createDrive(cluster, guest, key, value);
    else if (/^net\d/.test(key)) value = printNic(guest, key, value);
    // AbstractConfig.pm cleanup_pending. An empty value does not survive the file.
    if (value === (guest.config[key] ?? "")) delete guest.pending[key];
    else guest.pending[key] = value === "" ? null : value;
  }
  applyPending(cluster, guest);
}
