import { libvirt } from "./libvirt/index.ts";
import type { Mapping } from "./mapping.ts";
import { openstack } from "./openstack/index.ts";
import { proxmox } from "./proxmox/index.ts";

export const MAPPINGS: [Mapping, ...Mapping[]] = [libvirt, proxmox, openstack];

/** For each platform, the line that prints its machines for an import. */
export const LISTING_COMMANDS = MAPPINGS.flatMap(({ title, listing }) =>
  listing ? { title, command: listing.command } : [],
);

/** Whether resources of a type are machines. */
export function isMachine(type: string): boolean {
  return MAPPINGS.some(({ machines }) => machines.test(type));
}
