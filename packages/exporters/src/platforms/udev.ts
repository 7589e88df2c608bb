/** udev's link to one of QEMU's disks, which follows from its bus and serial number. */
export function linkTo(bus: string, serial: string): string {
  const prefix = { scsi: "scsi-0QEMU_QEMU_HARDDISK_", virtio: "virtio-" }[bus] ?? "ata-QEMU_HARDDISK_";
  return `/dev/disk/by-id/${prefix}${serial}`;
}
