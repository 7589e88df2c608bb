import type { Item, Path, Topology } from "@topoform/model";
import type { ExtraSource } from "../../program/extras.ts";
import { Extras, type RootBuilder } from "../../program/index.ts";
import type { ResourceType, SchemaNode } from "../../program/schema.ts";
import { extraSource } from "../common.ts";
import { libvirt } from "./provider.ts";

export type LibvirtExtras = Record<"pool" | "image" | "network" | "machine" | "disk" | "nic", Extras>;

/** The `extra` settings of each kind of item, checked against the part of the schema that they go into. */
export function libvirtExtras(topology: Topology, root: RootBuilder): LibvirtExtras {
  const source = (item: Pick<Item, "extra">, path: Path): ExtraSource => extraSource(topology, item, path);
  const section = (name: "pools" | "images" | "networks"): ExtraSource[] =>
    topology[name].map((item) => source(item, [name, item.key]));
  const parts = (name: "disks" | "interfaces"): ExtraSource[] =>
    topology.machines.flatMap((machine) => machine[name].map((part) => source(part, part.path)));
  const of = (type: ResourceType<typeof libvirt>, sources: ExtraSource[]): Extras =>
    new Extras(type, libvirt.schema(type), sources, root);
  const nic = libvirt.schema("libvirt_domain").fields.get("devices")?.fields.get("interfaces") as SchemaNode;
  return {
    pool: of("libvirt_pool", section("pools")),
    image: of("libvirt_volume", section("images")),
    network: of("libvirt_network", section("networks")),
    machine: of(
      "libvirt_domain",
      topology.machines.map((machine) => source(machine, ["nodes", machine.node])),
    ),
    disk: of("libvirt_volume", parts("disks")),
    nic: new Extras("a libvirt_domain interface", nic, parts("interfaces"), root),
  };
}

/**
 * What a pool or volume must ignore, because the provider fails on any update of one: `always`, and whatever
 * the items' `extra` sets.
 */
export function ignored(always: string[], items: Pick<Item, "extra">[]): string[] {
  return [...new Set([...always, ...items.flatMap(({ extra }) => Object.keys(extra ?? {}))])];
}
