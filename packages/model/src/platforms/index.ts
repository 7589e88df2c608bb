import type { PlatformDescriptor } from "../core/descriptors.ts";
import { libvirt } from "./libvirt/index.ts";
import { openstack } from "./openstack/index.ts";
import { proxmox } from "./proxmox/index.ts";

export const PLATFORM_DESCRIPTORS: readonly [PlatformDescriptor, ...PlatformDescriptor[]] = [
  libvirt,
  proxmox,
  openstack,
];
