import { type Cluster, GIB, type Guest, type Volume } from "./cluster.ts";
import { parseProperties, refuse } from "./request.ts";
import { contentOf, existingVolume, ownerOf, storageOf } from "./storage.ts";

export type Drive = Record<string, string> & { file: string };

const ACCESS = "qemu-server API2/Qemu.pm check_storage_access";

export function isDrive(key: string): boolean {
  return /^(ide|sata|scsi|virtio|efidisk|tpmstate|unused)\d+$/.test(key);
}

export function parseDrive(value: unknown): Drive {
  return { file: "", ...parseProperties(value, "file") };
}

export function printDrive({ file, ...options }: Drive): string {
  const pairs = Object.entries(options).map(([key, value]) => `${key}=${value}`);
  return [file, ...pairs.sort()].join(",");
}

export function isCloudInit({ file }: Drive): boolean {
  return /[:/](vm-\d+-)?cloudinit(\.\w+)?$/.test(file);
}

/** A guest's drives, those that wait for its next start included. */
export function drivesOf({ config, pending }: Guest): [string, Drive][] {
  return [...Object.entries(config), ...Object.entries(pending)]
    .filter(([key, value]) => isDrive(key) && value !== null)
    .map(([key, value]) => [key, parseDrive(value)]);
}

export function sizeText(bytes: number): string {
  if (bytes % 2 ** 40 === 0) return `${bytes / 2 ** 40}T`;
  return bytes % GIB === 0 ? `${bytes / GIB}G` : `${bytes / 1024}K`;
}

/** The id of a guest's next volume on a storage. */
export function freeId(cluster: Cluster, guest: Guest, storage: string, name?: string): string {
  const { content, path } = storageOf(cluster, storage);
  if (!content.includes("images")) refuse(ACCESS, `storage '${storage}' does not support vm images`, 400);
  const id = (ending: string): string =>
    path ? `${storage}:${guest.id}/vm-${guest.id}-${ending}.raw` : `${storage}:vm-${guest.id}-${ending}`;
  let number = 0;
  while (cluster.volume(guest.host, id(`disk-${number}`))) number++;
  return id(name ?? `disk-${number}`);
}

/** A new volume of the guest's, with what another holds. */
export function copyVolume(cluster: Cluster, guest: Guest, { id, size }: Volume, storage: string): Volume {
  const name = isCloudInit({ file: id }) ? "cloudinit" : undefined;
  return cluster.store(guest.host, freeId(cluster, guest, storage, name), { size, origin: id });
}

function cloudInitVolume(cluster: Cluster, guest: Guest, key: string, storage: string): Volume {
  const other = drivesOf(guest).find(([at, drive]) => at !== key && isCloudInit(drive));
  if (other)
    refuse("qemu-server API2/Qemu.pm create_disks", `${key} - cloud-init drive is already attached at '${other[0]}'`);
  return cluster.store(guest.host, freeId(cluster, guest, storage, "cloudinit"), { size: 4 * 2 ** 20 });
}

function importedVolume(cluster: Cluster, guest: Guest, from: string, file: string): Volume {
  if (!file.endsWith(":0"))
    refuse("qemu-server API2/Qemu.pm check_drive_param", "'import-from' requires special syntax", 400);
  const content = contentOf(from);
  if (content !== "images" && content !== "import")
    refuse(ACCESS, `${from} has wrong type '${content}' - needs to be 'images' or 'import'`, 400);
  return copyVolume(cluster, guest, existingVolume(cluster, guest.host, from), file.slice(0, -2));
}

/** Makes the volume that a drive's setting asks for, and gives the setting as Proxmox stores it. */
export function createDrive(cluster: Cluster, guest: Guest, key: string, value: unknown): string {
  const { "import-from": from, size: _, ...drive } = parseDrive(value);
  const { file } = drive;
  const [storage = "", name = ""] = file.split(":");
  if (file === "none" || file === "cdrom") return printDrive(drive);
  if (name === "cloudinit") return `${cloudInitVolume(cluster, guest, key, storage).id},media=cdrom`;

  let volume: Volume;
  if (from) volume = importedVolume(cluster, guest, from, file);
  else if (/^\d+$/.test(name)) {
    if (!storageOf(cluster, storage).path && (drive.format ?? "raw") !== "raw")
      refuse("pve-storage Storage/LvmThinPlugin.pm alloc_image", `unsupported format '${drive.format}'`);
    const size = /^(efidisk|tpmstate)/.test(key) ? 4 * 2 ** 20 : Number(name) * GIB;
    volume = cluster.store(guest.host, freeId(cluster, guest, storage), { size });
  } else {
    const content = contentOf(file);
    if (content !== "images" && content !== "iso") refuse(ACCESS, "content type needs to be 'images' or 'iso'", 400);
    if (content === "iso" && drive.media !== "cdrom")
      refuse("qemu-server API2/Qemu.pm check_drive_param", "explicit 'media=cdrom' is required for iso images", 400);
    volume = existingVolume(cluster, guest.host, file);
  }
  delete drive.format;
  return printDrive({ ...drive, file: volume.id, size: sizeText(volume.size) });
}

/** QemuServer.pm vmconfig_register_unused_drive: a disk that leaves its slot stays with the guest, as `unusedN`. */
export function detach(cluster: Cluster, guest: Guest, drive: Drive): void {
  if (isCloudInit(drive)) cluster.free(guest.host, drive.file);
  else if (ownerOf(drive.file) === guest.id) {
    let number = 0;
    while (`unused${number}` in guest.config) number++;
    guest.config[`unused${number}`] = drive.file;
  }
}
