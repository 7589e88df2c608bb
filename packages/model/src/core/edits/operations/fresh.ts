import { isObject, member } from "../../design/json.ts";
import type { Section } from "../../design/keys.ts";
import { freeSubnet } from "../../net/free-subnet.ts";
import { overlaps, parseCidr } from "../../net/range.ts";
import { FAMILIES, type Json, type Path } from "../../values.ts";
import type { Edit } from "../edit.ts";
import { below, itemsOf, type Spot, withOverrides } from "./source.ts";

function isWord(value: Json): boolean {
  return typeof value === "boolean" || /^(?:auto|dhcp|none|true|false)$/i.test(String(value));
}

function setAll(spots: Spot[], value: Json): Edit[] {
  return spots.filter((spot) => !isWord(spot.value)).map(({ path }) => ({ op: "set", path, value }));
}

/** Names that would be the same in the copy, having no field that tells the two apart. */
function fixedNames(spot: Spot, ...steps: string[]): Spot[] {
  return below(spot, ...steps).filter(
    ({ value }) => !/\{(?:node|machine|slot|network|pool|firewall)\b/.test(String(value)),
  );
}

/** What makes a copy differ from its original: edits first, then places to delete. */
export interface Freshening {
  edits: Edit[];
  drop: Path[];
}

function freshNode(node: Spot): Freshening {
  const layers = withOverrides(node);
  const nics = layers.flatMap((layer) => itemsOf(layer, "interfaces"));
  const drop = [
    ...layers.flatMap((layer) => [
      ...fixedNames(layer, "name"),
      ...fixedNames(layer, "libvirt", "serial_log"),
      ...below(layer, "proxmox", "vmid"),
      ...itemsOf(layer, "disks").flatMap((disk) => fixedNames(disk, "name")),
      ...itemsOf(layer, "devices").filter(({ value }) => member(value, "pci") !== undefined),
    ]),
    ...nics
      .flatMap((nic) => [...FAMILIES.flatMap((family) => below(nic, family)), ...below(nic, "mac")])
      .filter(({ value }) => !isWord(value)),
    ...nics.flatMap((nic) => fixedNames(nic, "name")),
  ];
  const pins = setAll(
    layers.flatMap((layer) => below(layer, "pin")),
    "auto",
  );
  return {
    edits: [
      ...pins,
      ...setAll(
        nics.flatMap((nic) => below(nic, "floating_ip")),
        true,
      ),
    ],
    drop: drop.map(({ path }) => path),
  };
}

/** Moves a managed network to free subnets if its own are in use. `taken` gains the ones that it ends up with. */
function freshNetwork(network: Spot, taken: string[]): Freshening {
  const result: Freshening = { edits: [], drop: [] };
  const mode = String(member(network.value, "mode")).toLowerCase();
  if (mode === "existing") return result;
  result.drop.push(...fixedNames(network, "name").map(({ path }) => path));
  if (mode === "bridge") return result;
  result.drop.push([...network.path, "bridge"]);
  for (const { path, value } of FAMILIES.flatMap((family) => below(network, family))) {
    const written = String(isObject(value) ? value.cidr : value);
    const cidr = parseCidr(written);
    const clashes = cidr && taken.map(parseCidr).some((other) => other && overlaps(other, cidr));
    const free = clashes ? freeSubnet(taken, { family: cidr.family, prefix: cidr.prefix }) : null;
    taken.push(free ?? written);
    if (!free) continue;
    result.edits.push({ op: "set", path, value: member(value, "dhcp") ? { cidr: free, dhcp: true } : free });
    result.drop.push([...network.path, "per_host"], [...network.path, "routes"]);
  }
  return result;
}

/** What must change in a copy of an item so that it shares no name, address, MAC or id with the original. */
export function freshen(section: Section, item: Spot, takenCidrs: string[]): Freshening {
  if (section === "nodes") return freshNode(item);
  if (section === "networks") return freshNetwork(item, takenCidrs);
  const own = member(item.value, "existing") ? [] : [...fixedNames(item, "name"), ...below(item, "libvirt", "path")];
  return {
    edits: [...setAll(below(item, "vip"), "auto"), ...setAll(below(item, "floating_ip"), true)],
    drop: own.map(({ path }) => path),
  };
}
