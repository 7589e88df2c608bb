import { FAMILIES, isObject, type Json, type JsonObject } from "@topoform/model";
import { commonest, dealtHosts, perMachine, same } from "./columns.ts";
import { keyMaker, toPattern } from "./names.ts";
import { indexField, type Series } from "./series.ts";
import { type Machine, type MachineKeys, NOT_KNOWN, type Settings, Thing, toJson } from "./site.ts";

export const DEFAULT_MACHINE_NAME = "{design}-{node}-{index:02}";

/** What a design falls back on, and so need not repeat in a node. */
export interface Context extends MachineKeys {
  platform: string;
  design: string;
  defaultPool: Thing | undefined;
  severalHosts: boolean;
}

const COLUMNS = [...FAMILIES, "mac"] as const;
/** What an override says to undo a setting of the node. A key without such a value cannot be undone. */
const UNSET = new Map<string, Json>([
  ["agent", false],
  ["autostart", true],
  ["running", true],
  ["firmware", "bios"],
]);

/** A series as one counted node: what most machines share, then what differs by index. */
export function nodeOf(series: Series, key: string, context: Context): JsonObject {
  const { members } = series;
  const first = members[0]?.index ?? 1;
  const offsets = members.map(({ index }) => index - first);
  const machines = members.map(({ machine }) => machine);
  const { platform, numberKey, patternKeys = [] } = context;
  const number = perMachine(
    machines.map((machine) => machine.number),
    offsets,
  );
  const hostKeys = machines.map(({ host }) => (host instanceof Thing ? host.key : (host ?? NOT_KNOWN)));
  const placed = machines.some(({ host }) => host === NOT_KNOWN || (host && context.severalHosts));
  const hosts = placed ? dealtHosts(hostKeys, offsets) : [];
  const columns = nicColumns(machines, offsets);

  const rows = members.map(({ index, machine }, place) => {
    const fields = {
      machine: machine.name,
      design: context.design,
      node: key,
      [indexField(series)]: series.width === null ? undefined : String(index).padStart(series.width, "0"),
    };
    const { kind, description, cpus, memory, [platform]: block, ...others } = toJson(machine.settings);
    const own: Settings = {
      ...(numberKey && { [numberKey]: number === null ? machine.number : number }),
      ...(isObject(block) && block),
    };
    const { extra } = own;
    delete own.extra;
    own.extra = extra;
    for (const name of patternKeys) own[name] &&= toPattern(String(own[name]), fields);
    return toJson({
      name: nameOf(series, index, machine, { design: context.design, node: key }),
      kind,
      description,
      cpus,
      memory,
      hosts: hosts ?? hostKeys.slice(place, place + 1),
      disks: disksOf(machine, fields, context),
      interfaces: interfacesOf(machine, columns),
      ...others,
      [platform]: own,
    });
  });

  const shared = sharedOf(rows);
  // An address in the node would count up, so values that form no column are stated machine by machine.
  if (!columns) shared.interfaces = commonest(machines.map((machine) => interfacesOf(machine, []))) ?? [];
  const block = shared[platform];
  if (numberKey && number === null && isObject(block)) delete block[numberKey];
  const taken = new Set(offsets);
  const gaps = Array.from({ length: offsets.at(-1) ?? 0 }, (_, offset) => offset).filter((each) => !taken.has(each));
  return toJson({
    count: members.length > 1 ? members.length : undefined,
    first: first === 1 ? undefined : first,
    skip: gaps.map((offset) => first + offset),
    ...shared,
    machines: Object.fromEntries(members.map(({ index }, place) => [index, differences(rows[place] ?? {}, shared)])),
    adopted: Object.fromEntries(members.map(({ index, machine }) => [index, machine.adopted])),
  });
}

function nameOf(series: Series, index: number, machine: Machine, fields: Record<string, string>): string {
  // No pattern has this field, so the name is reported.
  if (machine.name === undefined) return `{node}-{index}-{${NOT_KNOWN}}`;
  const { before, after, width } = series;
  if (width === null || machine.name !== before + String(index).padStart(width, "0") + after) {
    return toPattern(machine.name, { design: fields.design });
  }
  return `${toPattern(before, fields)}{${indexField(series)}}${after}`;
}

/** For each interface, its addresses and MACs as per-machine values. Null unless all can be stated so. */
function nicColumns(machines: Machine[], offsets: number[]): Settings[] | null {
  const nics = machines[0]?.nics ?? [];
  // An override restates the whole list, and takes its addresses as they stand.
  const bare = machines.map((machine) => interfacesOf(machine, []));
  if (!bare.every((list) => same(list, bare[0]))) return null;
  const columns = nics.map((_, place) =>
    Object.fromEntries(
      COLUMNS.map((column) => [
        column,
        perMachine(
          machines.map((machine) => machine.nics[place]?.[column]),
          offsets,
        ),
      ]),
    ),
  );
  return columns.some((column) => Object.values(column).includes(null)) ? null : columns;
}

function interfacesOf(machine: Machine, columns: Settings[] | null): Json[] {
  const idFor = keyMaker("nic");
  return machine.nics.map(({ network, ipv4, ipv6, mac, settings }, place) => {
    const key = network instanceof Thing ? network.key : network;
    const id = idFor(network instanceof Thing ? key : `nic-${place + 1}`);
    const values = columns ? columns[place] : { ipv4, ipv6, mac };
    const nic = toJson({ network, id: id === key ? undefined : id, ...values, ...settings });
    return Object.keys(nic).length === 1 ? key : nic;
  });
}

function disksOf(machine: Machine, fields: Record<string, string | undefined>, context: Context): Settings[] {
  const idFor = keyMaker("disk");
  return machine.disks.map((disk, place) => {
    const { name, label, size, image, pool, settings } = disk;
    const pattern = name && toPattern(name, fields);
    const suffix = pattern && /^\{machine\}[-_.]([A-Za-z][\w-]*)$/.exec(pattern)?.[1];
    const id = idFor(disk.id || suffix || (place === 0 ? "root" : (label ?? "data")));
    disk.id = id;
    return {
      id: place === 0 && id === "root" ? undefined : id,
      name: pattern === `{machine}-${id}` ? undefined : pattern,
      size,
      image,
      pool: pool === context.defaultPool ? undefined : pool,
      ...settings,
    };
  });
}

/** What most rows say for each key, leaving out what some row could not undo. */
function sharedOf(rows: JsonObject[]): JsonObject {
  const keys = new Set(rows.flatMap((row) => Object.keys(row)));
  return toJson(
    Object.fromEntries(
      [...keys].map((key) => {
        const values = rows.map((row) => (Object.hasOwn(row, key) ? row[key] : undefined));
        if (values.some(isObject)) return [key, sharedOf(values.map((value) => (isObject(value) ? value : {})))];
        return [key, values.includes(undefined) && !UNSET.has(key) ? undefined : commonest(values)];
      }),
    ),
  );
}

function differences(row: JsonObject, shared: JsonObject): Settings {
  const changed = Object.entries(row).map(([key, value]): [string, Settings[string]] => {
    const base = Object.hasOwn(shared, key) ? shared[key] : undefined;
    if (isObject(value) && isObject(base)) return [key, differences(value, base)];
    return [key, same(value, base) ? undefined : value];
  });
  const undone = [...UNSET].filter(([key]) => Object.hasOwn(shared, key) && !Object.hasOwn(row, key));
  return Object.fromEntries([...changed, ...undone]);
}
