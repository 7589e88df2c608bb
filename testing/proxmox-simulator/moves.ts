// Whatever copies or moves a VM's volumes.
import type { Cluster, Guest } from "./cluster.ts";
import { copyVolume, detach, drivesOf, freeId, isCloudInit, parseDrive, printDrive } from "./drives.ts";
import { isOn, parseProperties, refuse, type Settings } from "./request.ts";
import { existingVolume, ownerOf, storageOf } from "./storage.ts";

function storageName(id: string): string {
  return id.split(":")[0]!;
}

/** Refuses a clone that Proxmox would not make on `target`. */
export function checkClone(cluster: Cluster, template: Guest, target: string, { storage }: Settings): void {
  const source = "qemu-server API2/Qemu.pm clone_vm";
  if (target === template.host) return;
  if (storage && !storageOf(cluster, storage).shared) refuse(source, `can't clone to non-shared storage '${storage}'`);
  if (drivesOf(template).some(([, { file }]) => file !== "none" && !storageOf(cluster, file).shared))
    refuse(source, `can't clone VM to node '${target}' (VM uses local storage)`);
}

/** Gives a clone volumes of its own. */
export function copyDrives(cluster: Cluster, template: Guest, clone: Guest, { storage }: Settings): void {
  for (const [key, drive] of drivesOf(template)) {
    if (drive.media === "cdrom" && !isCloudInit(drive)) continue;
    const original = existingVolume(cluster, template.host, drive.file);
    const { id } = copyVolume(cluster, clone, original, `${storage ?? storageName(drive.file)}`);
    clone.config[key] = printDrive({ ...drive, file: id });
  }
}

function relocate(cluster: Cluster, guest: Guest, key: string, from: string, storage: string): void {
  const drive = parseDrive(guest.config[key]);
  const volume = existingVolume(cluster, from, drive.file);
  const id = freeId(cluster, guest, storage, isCloudInit(drive) ? "cloudinit" : undefined);
  Object.assign(volume, { id, host: cluster.placeOf(guest.host, id) });
  guest.config[key] = printDrive({ ...drive, file: id });
}

export function moveDisk(cluster: Cluster, guest: Guest, { disk, storage, delete: deletes }: Settings): void {
  const source = "qemu-server API2/Qemu.pm move_vm_disk";
  const drive = parseDrive(guest.config[`${disk}`] ?? refuse(source, `disk '${disk}' does not exist`));
  if (storageName(drive.file) === storage) refuse(source, "you can't move to the same storage with same format");
  const { size } = existingVolume(cluster, guest.host, drive.file);
  relocate(cluster, guest, `${disk}`, guest.host, `${storage}`);
  if (isOn(deletes)) return;
  cluster.store(guest.host, drive.file, { size });
  detach(cluster, guest, drive);
}

function checkDevices(guest: Guest, { force, online }: Settings): void {
  const source = "qemu-server QemuMigrate.pm prepare";
  if (guest.running && !isOn(online)) refuse(source, "can't migrate running VM without --online");
  for (const [key, value] of Object.entries(guest.config).filter(([each]) => /^(hostpci|usb)\d/.test(each))) {
    if (!parseProperties(value).mapping && (guest.running || !isOn(force)))
      refuse(source, `can't migrate VM which uses local devices: ${key}`);
    if (guest.running) refuse(source, `can't live migrate running VM which uses following mapped devices: ${key}`);
  }
}

export function migrate(cluster: Cluster, guest: Guest, params: Settings): void {
  const source = "qemu-server QemuMigrate.pm scan_local_volumes";
  checkDevices(guest, params);
  const local = drivesOf(guest).filter(
    ([, { file }]) => file !== "none" && (file === "cdrom" || !storageOf(cluster, file).shared),
  );
  for (const [, drive] of local) {
    const cannot = (why: string): never => refuse(source, `can't migrate local disk '${drive.file}': ${why}`);
    if (drive.media === "cdrom" && !isCloudInit(drive)) cannot("local cdrom image");
    if (ownerOf(drive.file) !== guest.id) cannot("owned by other VM");
    if (guest.running && !isOn(params["with-local-disks"])) cannot("it takes the with-local-disks option");
  }
  const from = guest.host;
  guest.host = `${params.target}`;
  for (const [key, { file }] of local) {
    const volume = cluster.volume(from, file);
    if (params.targetstorage) relocate(cluster, guest, key, from, `${params.targetstorage}`);
    else if (volume) volume.host = guest.host;
  }
  cluster.note(guest, "migration");
}
