import type { Item } from "@topoform/model";
import type { Extras } from "../../program/index.ts";
import { extrasOf } from "../common.ts";
import type { Lowering } from "../platform.ts";
import { libvirt } from "./provider.ts";

export type LibvirtExtras = Record<"pool" | "image" | "network" | "machine" | "disk" | "nic", Extras>;

/** The `extra` settings of each kind of item, checked against the part of the schema that they go into. */
export function libvirtExtras(lowering: Lowering): LibvirtExtras {
  return {
    pool: extrasOf(lowering, "pools", libvirt, "libvirt_pool"),
    image: extrasOf(lowering, "images", libvirt, "libvirt_volume"),
    network: extrasOf(lowering, "networks", libvirt, "libvirt_network"),
    machine: extrasOf(lowering, "machines", libvirt, "libvirt_domain"),
    disk: extrasOf(lowering, "disks", libvirt, "libvirt_volume"),
    nic: extrasOf(
      lowering,
      "interfaces",
      libvirt,
      "libvirt_domain",
      ["devices", "interfaces"],
      "a libvirt_domain interface",
    ),
  };
}

/**
 * What a pool or volume must ignore, because the provider fails on any update of one: `always`, and whatever
 * the items' `extra` sets.
 */
export function ignored(always: string[], items: Pick<Item, "extra">[]): string[] {
  return [...new Set([...always, ...items.flatMap(({ extra }) => Object.keys(extra ?? {}))])];
}
