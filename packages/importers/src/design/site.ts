import type { Family, Json, JsonObject, Platform } from "@topoform/model";
import { NOT_KNOWN } from "@topoform/model";
import type { NotCarried } from "../read/resource.ts";

export { NOT_KNOWN };

/** Part of a design before keys are chosen. `undefined` is left out, and a function is called once they are. */
export type Setting = Json | undefined | Thing | Setting[] | Settings | (() => Setting);
export interface Settings {
  [key: string]: Setting;
}

export const SECTIONS = ["hosts", "pools", "images", "networks", "firewalls"] as const;
export type Section = (typeof SECTIONS)[number];

/** A host, pool, image, network or firewall. In a setting it stands for its key. */
export class Thing {
  key = "";
  /** What the platform calls it. */
  name: string | undefined;
  /** What to make the key from where the name will not do. */
  label: string;
  settings: Settings;

  constructor(name: string | undefined, label: string, settings: Settings) {
    this.name = name;
    this.label = label;
    this.settings = settings;
  }
}

export type Reference = Thing | typeof NOT_KNOWN;

export interface Disk {
  /** Folding the site gives one to each that has none. */
  id?: string;
  name?: string;
  /** What to make its id from where the name does not tell. */
  label?: string;
  size?: string;
  image?: Reference;
  pool?: Reference;
  settings?: Settings;
}

export interface Nic extends Partial<Record<Family, string>> {
  network: Reference;
  mac?: string;
  settings?: Settings;
}

export interface Machine {
  /** `NODE.INDEX`, once the site is folded. */
  id: string;
  /** Of its resource. */
  address: string;
  name: string | undefined;
  /** What to call a machine that has no name yet. */
  label: string;
  host?: Reference;
  /** Its entry under its node's `adopted`. Where the import adopts, a machine without one is refused. */
  adopted?: Settings & { id: string };
  /** The number by which the platform knows it. */
  number?: number;
  disks: Disk[];
  nics: Nic[];
  /** Its other keys, as the design spells them. */
  settings: Settings;
}

/** The keys in a node's block for its platform that need care when machines are folded into nodes. */
export interface MachineKeys {
  /** Holds a machine's `number`, which counts up through a node. */
  numberKey?: string;
  /** These take a pattern, as a name does. */
  patternKeys?: string[];
  /** These stay in each node, even if all nodes agree. */
  ownKeys?: string[];
}

/** What a provider's mapping found: single machines and the things that they use, not yet folded into a design. */
export class Site {
  readonly platform: Platform;
  machines: Machine[] = [];
  /** Top-level keys. */
  readonly settings: Settings = {};
  readonly notCarried: NotCarried[] = [];
  readonly refused: NotCarried[] = [];
  readonly things: Record<Section, Map<string, Thing>> = {
    hosts: new Map(),
    pools: new Map(),
    images: new Map(),
    networks: new Map(),
    firewalls: new Map(),
  };

  constructor(platform: Platform) {
    this.platform = platform;
  }

  /** The thing with this identity, made on first use. */
  thing(section: Section, identity: string, name: string | undefined, label: string, settings: Settings): Thing {
    const thing = this.things[section].get(identity) ?? new Thing(name, label, settings);
    this.things[section].set(identity, thing);
    return thing;
  }

  /** The thing of this name: the one that the file manages, or else a mention of one that exists. */
  named(section: Section, name: string, label = name): Thing {
    const existing = section === "networks" ? { mode: "existing" } : { existing: true };
    return this.thing(section, name, name, label, section === "hosts" ? {} : existing);
  }

  /** Leaves out a machine that cannot be adopted untouched. */
  refuse(machine: Machine, why: string): void {
    this.machines = this.machines.filter((other) => other !== machine);
    this.refused.push({ where: machine.name ?? machine.address, what: why });
  }

  note(where: string, what: string): void {
    this.notCarried.push({ where, what });
  }
}

const isSettings = (value: Setting): value is Settings => typeof value === "object" && value?.constructor === Object;

/** Settings with more of them merged in, at any depth. */
export function merged(base: Settings, more: Settings): Settings {
  const result = { ...base };
  for (const [key, value] of Object.entries(more)) {
    const own = result[key];
    result[key] = isSettings(own) && isSettings(value) ? merged(own, value) : (value ?? own);
  }
  return result;
}

/** An adopted machine needs no answers: what its design does not state stays as it is. */
export function withoutUnknowns({ settings, disks }: Machine): void {
  for (const part of [settings, ...disks] as Record<string, unknown>[]) {
    for (const key of Object.keys(part)) if (part[key] === NOT_KNOWN) delete part[key];
  }
}

/** Settings as JSON, without what is absent or empty. */
export function toJson(settings: Settings): JsonObject {
  return Object.fromEntries(
    Object.entries(settings).flatMap(([key, setting]) => {
      const value = finish(setting);
      const empty = value === undefined || (typeof value === "object" && Object.keys(value ?? {}).length === 0);
      return empty ? [] : [[key, value]];
    }),
  );
}

function finish(setting: Setting): Json | undefined {
  if (setting instanceof Thing) return setting.key;
  if (typeof setting === "function") return finish(setting());
  if (Array.isArray(setting)) return setting.map(finish).filter((item) => item !== undefined);
  return typeof setting === "object" && setting !== null ? toJson(setting) : setting;
}
