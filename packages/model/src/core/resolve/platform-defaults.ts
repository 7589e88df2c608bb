import { GiB, type Platform } from "../values.ts";

export const DEFAULT_CPUS = 2;
export const DEFAULT_MEMORY = 2 * GiB;

/** The `Machine.defaults` of a new machine. */
export const LATEST_DEFAULTS = 2;

export const DEFAULT_URI = "qemu:///system";
export const LIBVIRT_IMAGES = "/var/lib/libvirt/images";
export const DEBIAN_UEFI_CODE = "/usr/share/OVMF/OVMF_CODE_4M.fd";
export const DEBIAN_UEFI_VARS = "/usr/share/OVMF/OVMF_VARS_4M.fd";

export const PROXMOX_HOST = "pve";
export const MIN_VMID = 100;
export const MAX_VMID = 999_999_999;

/** The host of a design that declares none. */
export const USUAL_HOST: Record<Platform, string> = { libvirt: "local", proxmox: PROXMOX_HOST, openstack: "cloud" };

/** The pool of a design that declares none. */
export const USUAL_POOL: Record<Platform, string> = { libvirt: "default", proxmox: "local-lvm", openstack: "default" };

export const PLATFORM_TITLES: Record<Platform, string> = {
  libvirt: "libvirt",
  proxmox: "Proxmox",
  openstack: "OpenStack",
};
