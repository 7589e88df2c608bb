// Imports into a design that exists. It gains what it lacks, and nothing that it says is changed.
import {
  type Analysis,
  analyse,
  applyEdits,
  type Edit,
  isObject,
  type Json,
  type JsonObject,
  member,
  platformOf,
  sameJson,
} from "@topoform/model";
import { foldBeside } from "./design/fold.ts";
import { type Machine, SECTIONS, type Site, toJson } from "./design/site.ts";
import { ImportError } from "./error.ts";
import type { Mapping } from "./providers/mapping.ts";

/** The keys of a network that reach the machines on it. */
const REACHING = ["vlan", "mtu", "dns", "domain", "ipv6", "gateway", "per_host"];
/** The keys of a node that reach no machine which runs. */
const HARMLESS = ["cloud_init", "protect", "spread", "ignore_changes"];

/** Whether a design's item says all that an imported one does, and nothing else that would reach its machines. */
function covers(own: Json | undefined, found: Json | undefined): boolean {
  if (!isObject(own) && !isObject(found)) return sameJson(own, found);
  const keysOf = (value: Json | undefined): JsonObject => (isObject(value) ? value : { cidr: value ?? null });
  const [have, want] = [keysOf(own), keysOf(found)];
  return (
    Object.keys(want).every((key) => covers(member(have, key), want[key])) &&
    REACHING.every((key) => !(key in have) || key in want)
  );
}

/** Gives each of the site's things the key of the design's item that stands for it, if there is one. */
function recognise(site: Site, { source, topology }: Analysis): void {
  for (const section of SECTIONS) {
    for (const thing of site.things[section].values()) {
      const isIt = ({ key, name }: { key: string; name: string }): boolean => {
        const own = member(source[section], key);
        if (own === undefined || (thing.name ?? name) !== name) return false;
        return (section !== "networks" && thing.name !== undefined) || covers(own ?? {}, toJson(thing.settings));
      };
      thing.key = topology[section].find(isIt)?.key ?? "";
    }
  }
}

/** The design's own machine for one that was found, if it has one. */
function finder({ topology }: Analysis): (machine: Machine) => Analysis["topology"]["machines"][number] | undefined {
  const { ids } = platformOf(topology);
  const marks = new Map(
    topology.machines.flatMap((machine) => {
      const own = machine.adopted ? `id ${machine.adopted.id}` : `name ${machine.name}`;
      return [own, `number ${ids?.of(machine)}`].map((mark) => [mark, machine] as const);
    }),
  );
  return ({ adopted, name, number }) =>
    marks.get(`id ${adopted?.id}`) ?? marks.get(number === undefined ? `name ${name}` : `number ${number}`);
}

/** Undoes in a node the lists that `defaults` would give it. Gives the keys that cannot be undone. */
function undoDefaults(node: JsonObject, defaults: Json | undefined): string[] {
  return Object.entries(isObject(defaults) ? defaults : {}).flatMap(([key, value]) => {
    const own = member(node, key);
    if (isObject(value) && !HARMLESS.includes(key))
      return undoDefaults(isObject(own) ? own : {}, value).map((inner) => `${key}.${inner}`);
    if (own !== undefined || HARMLESS.includes(key)) return [];
    if (!Array.isArray(value)) return key;
    node[key] = [];
    return [];
  });
}

/** The design's text, with the site's machines that it lacks. The site is left with those alone. */
export function addToDesign(text: string, site: Site, mapping: Mapping, release: string[]): string {
  const analysis = analyse(text);
  const { source, design, topology } = analysis;
  if (design.platform !== site.platform)
    throw new ImportError(`These machines run on ${mapping.title}, and the design is not for that platform.`);
  const find = finder(analysis);
  // Once the export has been applied, the state is its own, and the rest of it is not for an import to release.
  const isOwnState = site.machines.some((machine) => find(machine) && find(machine)?.adopted?.from !== machine.address);
  site.machines = site.machines.filter((machine) => !find(machine));
  if (site.machines.length === 0) return text;

  recognise(site, analysis);
  const { nodes = {}, ...things } = foldBeside(site, mapping, source);
  for (const [key, node] of Object.entries(nodes)) {
    const forced = undoDefaults(node as JsonObject, member(source.defaults, "node")).join(", ");
    if (!forced) continue;
    delete nodes[key];
    for (const machine of site.machines.filter(({ id }) => id.startsWith(`${key}.`)))
      site.refuse(machine, `The design's defaults.node would change its ${forced}. Move that into the nodes.`);
  }
  const edits = Object.entries({ ...things, nodes }).flatMap(([section, items]) =>
    Object.entries(items).map(([key, value]): Edit => ({ op: "set", path: [section, key], value })),
  );
  const all = [...new Set([...topology.release, ...(isOwnState ? [] : release)])];
  if (all.length > topology.release.length) edits.push({ op: "set", path: ["release"], value: all });
  return site.machines.length === 0 ? text : applyEdits(text, edits);
}
