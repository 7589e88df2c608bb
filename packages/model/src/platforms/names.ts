// Apart from the descriptors, so that the designer can name the platforms before it has fetched their rules.
import type { Platform } from "../core/values.ts";

/** Each platform's name as people write it. */
export const PLATFORM_LABELS: Record<Platform, string> = {
  libvirt: "libvirt",
  proxmox: "Proxmox VE",
  openstack: "OpenStack",
};

export const PLATFORMS = Object.keys(PLATFORM_LABELS) as readonly Platform[] as readonly [Platform, ...Platform[]];
