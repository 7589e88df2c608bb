import { isObject, member } from "../../design/json.ts";
import type { Section } from "../../design/keys.ts";
import { freeSubnet } from "../../net/free-subnet.ts";
import { overlaps, parseCidr } from "../../net/range.ts";
import { FAMILIES, type Json, type Path } from "../../values.ts";
import type { Edit } from "../edit.ts";
import { below, itemsOf, type Located, uniqueValues, withOverrides } from "./source.ts";

function isWord(value: Json): boolean {
  return typeof value === "boolean" || /^(?:auto|dhcp|none|true|false)$/i.test(String(value));
}

function setAll(values: Located[], value: Json): Edit[] {
  return values.filter((located) => !isWord(located.value)).map(({ path }) => ({ op: "set", path, value }));
}

/** Names that would be the same in the copy, having no field that tells the two apart. */
function fixedNames(values: Located[]): Located[] {
  return values.filter(({ value }) => !/\{(?:node|machine|slot|network|pool|firewall)\b/.test(String(value)));
}

/** What makes a copy differ from its original: edits first, then places to delete. */
export interface Freshening {
  edits: Edit[];
  drop: Path[];
}

function freshNode(node: Located): Freshening {
  const layers = withOverrides(node);
  const nics = layers.flatMap((layer) => itemsOf(layer, "interfaces"));
  const drop = [
    ...below(node, "adopted"),
    ...layers.flatMap((layer) => [
      ...fixedNames(below(layer, "name")),
      ...fixedNames(uniqueValues(layer, "node", "patterns")),
      ...uniqueValues(layer, "node", "others"),
      ...itemsOf(layer, "disks").flatMap((disk) => fixedNames(below(disk, "name"))),
      ...itemsOf(layer, "devices").filter(({ value }) => member(value, "pci") !== undefined),
    ]),
    ...nics
      .flatMap((nic) => [...FAMILIES.flatMap((family) => below(nic, family)), ...below(nic, "mac")])
      .filter(({ value }) => !isWord(value)),
    ...nics.flatMap((nic) => fixedNames(below(nic, "name"))),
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
function freshNetwork(network: Located, taken: string[]): Freshening {
  const result: Freshening = { edits: [], drop: [] };
  const mode = String(member(network.value, "mode")).toLowerCase();
  if (mode === "existing") return result;
  result.drop.push(...fixedNames(below(network, "name")).map(({ path }) => path));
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
export function freshen(section: Section, item: Located, takenCidrs: string[]): Freshening {
  if (section === "nodes") return freshNode(item);
  if (section === "networks") return freshNetwork(item, takenCidrs);
  const own = member(item.value, "existing")
    ? []
    : [...fixedNames(below(item, "name")), ...uniqueValues(item, "pool", "others")];
  return {
    edits: [
      ...setAll(
        below(item, "vip").filter(({ value }) => value !== "dhcp"),
        "auto",
      ),
      ...setAll(below(item, "floating_ip"), true),
    ],
    drop: [...own, ...below(item, "adopted")].map(({ path }) => path),
  };
}
