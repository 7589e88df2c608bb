import type { MachineDescriptor } from "../../core/descriptors.ts";
import { keys } from "./keys.ts";
import { containerInvalid, containersUnsupported } from "./rules/container-invalid.ts";
import { containerPrivileged } from "./rules/container-privileged.ts";
import { complete } from "./topology.ts";

const LACKS = `hugepages iso drivers firmware secure_boot tpm agent sockets min_memory video rng usb os pin devices
  cloud_init forwarding masquerade cluster role labels taints config patches
  disks.bus disks.slot disks.cache disks.discard disks.ssd disks.iothread interfaces.model interfaces.boot
  proxmox.machine proxmox.cpu proxmox.scsi_controller proxmox.cd_drive proxmox.cloud_init_drive proxmox.hotplug
  proxmox.numa proxmox.online_cpus`;

export const container: MachineDescriptor = {
  name: "container",
  label: "Containers",
  noun: "container",
  keys,
  lacks: LACKS.split(/\s+/),
  sharesKernel: true,
  rules: [containerInvalid, containerPrivileged, containersUnsupported],
  complete,
};
