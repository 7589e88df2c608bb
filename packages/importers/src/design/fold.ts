import { FORMAT_VERSION, isObject, type Json, type JsonObject } from "@topoform/model";
import { commonest, same } from "./columns.ts";
import { findMacPattern } from "./mac-pattern.ts";
import { isUuid, keyMaker, sharedPrefix, toPattern, withoutPrefix } from "./names.ts";
import { type Context, DEFAULT_MACHINE_NAME, nodeOf } from "./node.ts";
import { findSeries, type Series, stemOf } from "./series.ts";
import { type MachineKeys, SECTIONS, type Section, type Site, Thing, toJson } from "./site.ts";

const SINGULAR: Record<Section, string> = {
  hosts: "host",
  pools: "pool",
  images: "image",
  networks: "network",
  firewalls: "firewall",
};
const SHAREABLE = ["autostart", "agent", "firmware", "tags", "firewalls"];

/** Writes a site as a person would have: short keys, counted nodes, and each shared setting once. */
export function foldSite(site: Site, keys: MachineKeys, wantedName: string | undefined): JsonObject {
  const found = findSeries(site.machines);
  const adopts = site.machines.some(({ adopted }) => adopted);
  const macs = adopts ? undefined : findMacPattern(found);
  const series = macs?.order ?? found;
  if (macs) for (const nic of site.machines.flatMap(({ nics }) => nics)) nic.mac = undefined;
  const design = wantedName ?? (designName(site, series) || "imported");

  nameThings(site, design, {});
  const context = {
    ...keys,
    platform: site.platform,
    design,
    defaultPool: site.things.pools.values().next().value,
    severalHosts: site.things.hosts.size > 1,
  };
  const nodes = nodesOf(series, context, {});
  const machineName = hoistName(Object.values(nodes));
  const sections = SECTIONS.filter((section) => site.things[section].size > 0).map((section) => [
    section,
    Object.fromEntries(inOrderOfUse(site, section, series).map((thing) => [thing.key, itemOf(section, thing, design)])),
  ]);
  return {
    ...toJson({
      topoform: FORMAT_VERSION,
      name: design,
      platform: site.platform,
      ...site.settings,
      balancers: undefined,
      naming: { machine: machineName, mac: macs?.pattern },
      // A default would also reach the machines that a later import adds.
      defaults: adopts ? undefined : { node: hoistShared(Object.values(nodes), [...SHAREABLE, site.platform], keys) },
    }),
    ...Object.fromEntries(sections),
    ...(series.length > 0 ? { nodes } : {}),
    ...toJson({ balancers: site.settings.balancers }),
  };
}

const keysOf = (source: JsonObject, section: string): string[] => Object.keys(source[section] ?? {});

/** Gives a key to each thing that has none, beside those that `source` uses. */
function nameThings(site: Site, design: string, source: JsonObject): void {
  for (const section of SECTIONS) {
    const keyFor = keyMaker(SINGULAR[section], keysOf(source, section));
    for (const thing of site.things[section].values()) thing.key ||= keyFor(wantedKey(section, thing, design));
  }
}

function nodesOf(series: Series[], context: Context, source: JsonObject): Record<string, JsonObject> {
  const nodeKey = keyMaker("node", keysOf(source, "nodes"));
  return Object.fromEntries(
    series.map((each) => {
      const key = nodeKey(withoutPrefix(stemOf(each), context.design));
      for (const { index, machine } of each.members) machine.id = `${key}.${index}`;
      return [key, nodeOf(each, key, context)];
    }),
  );
}

/** The items that a design must gain for a site's machines, by section. They lean on none of its defaults. */
export function foldBeside(site: Site, keys: MachineKeys, source: JsonObject): Record<string, JsonObject> {
  const design = String(source.name);
  const lacking = SECTIONS.map((section) => ({
    section,
    things: [...site.things[section].values()].filter(({ key }) => !key),
  }));
  nameThings(site, design, source);
  const context = { ...keys, platform: site.platform, design, defaultPool: undefined, severalHosts: true };
  const sections = lacking.map(({ section, things }) => [
    section,
    Object.fromEntries(things.map((thing) => [thing.key, itemOf(section, thing, design)])),
  ]);
  return { ...Object.fromEntries(sections), nodes: nodesOf(findSeries(site.machines), context, source) };
}

/** Networks in the order of the machines' interfaces, which is how the canvas stacks them; the rest as found. */
function inOrderOfUse(site: Site, section: Section, series: Series[]): Thing[] {
  const nics = section === "networks" ? series.flatMap(({ members }) => members[0]?.machine.nics ?? []) : [];
  const used = nics.map(({ network }) => network).filter((network) => network instanceof Thing);
  return [...new Set([...used, ...site.things[section].values()])];
}

/** The words that begin the names of all machines, if more than one kind of thing bears them. */
function designName(site: Site, series: Series[]): string {
  const stems = series.filter(({ members }) => members[0]?.machine.name !== undefined).map(stemOf);
  if (new Set(stems).size > 1) return sharedPrefix(stems);
  const managed = [...site.things.networks.values(), ...site.things.firewalls.values(), ...site.things.pools.values()];
  const other = managed.find((thing) => !isExisting(thing) && thing.name !== undefined)?.name;
  return other === undefined || stems.length === 0 ? "" : sharedPrefix([...stems, other]);
}

function isExisting({ settings }: Thing): boolean {
  return settings.existing === true || settings.mode === "existing";
}

function wantedKey(section: Section, thing: Thing, design: string): string {
  if (section === "images") return withoutPrefix(thing.label, design);
  if (thing.name === undefined || isUuid(thing.name)) return thing.label;
  if (section === "hosts" || isExisting(thing)) return thing.name;
  const key = withoutPrefix(thing.name, design);
  return section === "pools" ? key.replace(/(?<=.)[-_]pool$/, "") : key;
}

function itemOf(section: Section, thing: Thing, design: string): JsonObject {
  const { name, key } = thing;
  const fields = { design, [SINGULAR[section]]: key };
  const literal = section === "hosts" || isExisting(thing);
  const usual = literal ? key : `${design}-${key}`;
  const item = toJson(thing.settings);
  if (typeof item.domain === "string") item.domain = toPattern(item.domain, fields);
  if (name === undefined || name === usual) return item;
  return { name: literal || name === key ? name : toPattern(name, { design }), ...item };
}

/** Moves the name pattern that several nodes share to `naming`, and drops it where it is the default. */
function hoistName(nodes: JsonObject[]): Json | undefined {
  const patterns = nodes.map(({ name }) => name).filter((name) => String(name).includes("{node}"));
  const usual = commonest(patterns);
  const shared = patterns.filter((name) => name === usual).length > 1 ? usual : DEFAULT_MACHINE_NAME;
  for (const node of nodes) if (node.name === shared) delete node.name;
  return shared === DEFAULT_MACHINE_NAME ? undefined : shared;
}

/** Takes out of the items whatever all of them say alike. */
function hoistShared(items: JsonObject[], keys: string[], special: MachineKeys): JsonObject {
  const shared: JsonObject = {};
  for (const key of items.length > 1 ? keys : []) {
    const values = items.map((item) => item[key]);
    const [first] = values;
    if (first === undefined || key === special.numberKey || special.ownKeys?.includes(key)) continue;
    if (values.every(isObject)) {
      shared[key] = hoistShared(values, Object.keys(first ?? {}), special);
      for (const item of items) if (same(item[key], {})) delete item[key];
    } else if (values.every((value) => same(value, first))) {
      shared[key] = first;
      for (const item of items) delete item[key];
    }
  }
  return shared;
}
