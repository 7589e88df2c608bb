import { byType, holder, type Provider, settings } from "../../rules.ts";
import { CONTAINER, CONTAINER_DISK } from "./container.ts";
import { VM } from "./vm.ts";

const rulesOf = byType({
  proxmox_vm_qemu: VM,
  proxmox_lxc: CONTAINER,
  proxmox_lxc_disk: CONTAINER_DISK,
  proxmox_lxc_guest: holder("container", "machine"),
  proxmox_cloud_init_disk: { ...settings("cloud-init drive", "image"), replaced: "new-only" },
  proxmox_storage_iso: { ...settings("ISO", "image"), namedBy: ["filename"] },
});

/** Telmate/proxmox, 2.9 and 3. */
export const telmate: Provider = () => ({ rulesOf });
