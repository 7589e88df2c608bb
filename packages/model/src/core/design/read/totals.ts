// A short design can ask for a great deal: a node's settings are repeated for each of its machines, and `defaults` for
// each node. These sums are worked out by arithmetic, before anything is repeated.
import { parseCpuList } from "../../net/cpu-list.ts";
import { platformOf } from "../../registry.ts";
import type { JsonObject, Path } from "../../values.ts";
import type { Design, MachineDesign, NodeDesign } from "../design.ts";
import { childField, type Field, type GroupField } from "../field.ts";
import { fieldAt } from "../format.ts";
import { member, valueAt } from "../json.ts";
import { peerReference, SECTIONS, type Section } from "../keys.ts";
import { LIMITS } from "../limits.ts";

/** What a value counts for besides its text. */
const VALUE_BYTES = 16;

const figure = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/** Each total, with what to say of one that is past its limit. */
const TOTALS = {
  environments: (sum: number) => `${figure(sum)} environments; the most is ${LIMITS.environments}`,
  networks: (sum: number) => `${figure(sum)} networks; the most is ${figure(LIMITS.networks)}`,
  machines: (sum: number) => `${figure(sum)} machines; the most is ${figure(LIMITS.machines)}`,
  parts: (sum: number) => `${figure(sum)} disks, interfaces and devices; the most is ${figure(LIMITS.parts)}`,
  hostPools: (sum: number) => `${figure(sum)} pools, counted on each host; the most is ${figure(LIMITS.hostPools)}`,
  firewallRules: (sum: number) =>
    `${figure(sum)} firewall rules, counted for each port and peer; the most is ${figure(LIMITS.firewallRules)}`,
  settingBytes: (sum: number) =>
    `${figure(Math.ceil(sum / 2 ** 20))} MiB of settings, counted for each machine and network; the most is 256 MiB`,
  fileBytes: (sum: number) =>
    `${figure(Math.ceil(sum / 2 ** 20))} MiB of files, counted for each machine; the most is 1 GiB. Have the machines download them`,
};

type Total = keyof typeof TOTALS;

/** Bytes of a value. An export holds `files` once for a node, and `settings` once for each machine. */
interface Size {
  settings: number;
  files: number;
}

function sum(sizes: Size[]): Size {
  const total = { settings: 0, files: 0 };
  for (const { settings, files } of sizes) {
    total.settings += settings;
    total.files += files;
  }
  return total;
}

/** The most characters that a name pattern gives, if no field is longer than `longest`. */
function filledLength(pattern: string, longest: number): number {
  return pattern.length + (pattern.match(/\{[a-z]+[:}]/g)?.length ?? 0) * longest;
}

/** Measures values, with what they take from the networks, images and clusters that they name. */
class Measurer {
  private readonly design: Design;
  private readonly items = new Map<string, Size>();
  /** Of the names that a pattern may hold. */
  private readonly longestName: number;

  constructor(design: Design) {
    this.design = design;
    const longest = (lengths: number[]): number => lengths.reduce((most, length) => Math.max(most, length), 0);
    const words = [design.name ?? "", ...SECTIONS.flatMap((section) => Object.keys(design[section] ?? {}))];
    const word = longest(words.map(({ length }) => length));
    const nodes = [design.defaults?.node, ...Object.values(design.nodes ?? {})];
    const patterns = [design.naming?.machine, ...nodes.map((node) => node?.name)];
    this.longestName = longest([word, ...patterns.map((pattern) => filledLength(pattern ?? "", word))]);
  }

  at(...path: Path): Size {
    const size = { settings: 0, files: 0 };
    this.add(size, valueAt(this.design, path), fieldAt(path));
    return size;
  }

  private add(size: Size, value: unknown, field: Field | undefined): void {
    if (typeof value !== "object" || value === null) {
      size.settings += VALUE_BYTES;
      if (typeof value === "string") this.addText(size, value, field);
    } else if (field?.kind === "group") this.addGroup(size, value as JsonObject, field);
    else if (!(field && "perMachine" in field && field.perMachine)) {
      for (const key of Object.keys(value)) {
        size.settings += key.length;
        this.add(size, (value as JsonObject)[key], childField(field, key));
      }
    }
  }

  private addGroup(size: Size, value: JsonObject, { fields }: GroupField): void {
    for (const key of Object.keys(value)) {
      if (key === "content") size.files += String(value[key]).length;
      // Overrides are measured apart, and `skip` is not repeated.
      else if (key !== "machines" && key !== "skip") this.add(size, value[key], fields[key]);
    }
  }

  private addText(size: Size, text: string, field: Field | undefined): void {
    size.settings += field?.kind === "pattern" ? filledLength(text, this.longestName) : text.length;
    if (field?.kind === "cpus") size.settings += VALUE_BYTES * (parseCpuList(text)?.length ?? 0);
    if (field?.kind !== "reference" || !field.section) return;
    const id = `${field.section}.${text}`;
    const item = this.items.get(id) ?? this.takenFrom(field.section, text);
    this.items.set(id, item);
    size.settings += item.settings;
    size.files += item.files;
  }

  private takenFrom(section: Section, key: string): Size {
    if (section === "images") return this.at(section, key, "cloud_init");
    if (section === "clusters") {
      return { settings: 0, files: JSON.stringify(member(this.design.clusters, key) ?? "").length };
    }
    const keys = section === "networks" ? ["routes", "dns", "domain"] : [];
    return sum(keys.flatMap((each) => [this.at(section, key, each), this.at("defaults", "network", each)]));
  }
}

function partsOf(own: MachineDesign, usual: MachineDesign = {}): number {
  const lists = [own.disks ?? usual.disks, own.interfaces ?? usual.interfaces, own.devices ?? usual.devices];
  return lists.reduce((count, list) => count + (list?.length ?? 0), 0);
}

/** Calls `count` with what each item of the design adds to each total. */
function countAll(design: Design, count: (total: Total, amount: number, path: Path) => void): void {
  const { makesPools, splitsFirewallRules } = platformOf(design);
  const measure = new Measurer(design);
  const usual = design.defaults?.node;
  const machinesOf = (node: NodeDesign | undefined): number => node?.count ?? usual?.count ?? 1;

  const networks = Object.keys(design.networks ?? {}).length;
  const usualNetwork = measure.at("defaults", "network");
  count("environments", Object.keys(design.environments ?? {}).length, ["environments"]);
  count("networks", networks, ["networks"]);
  count("settingBytes", networks * usualNetwork.settings, ["defaults", "network"]);

  const hosts = Object.keys(design.hosts ?? {}).length;
  for (const [key, pool] of makesPools ? Object.entries(design.pools ?? {}) : []) {
    count("hostPools", pool.hosts?.length ?? hosts, ["pools", key]);
  }

  const overrides = (node: NodeDesign | undefined, ...path: Path) => {
    const all = Object.entries(node?.machines ?? {});
    const parts = all.reduce((total, [, override]) => total + partsOf(override), 0);
    const firstBoots = all.filter(([, override]) => override.cloud_init).length;
    return { parts, firstBoots, ...sum(all.map(([index]) => measure.at(...path, "machines", index))) };
  };
  const everywhere = sum([measure.at("defaults", "node"), measure.at("access")]);
  const usualOverrides = overrides(usual, "defaults", "node");
  const naming = measure.at("naming").settings;
  for (const [key, node] of Object.entries(design.nodes ?? {})) {
    const path = ["nodes", key];
    count("machines", machinesOf(node), [...path, "count"]);
    const machines = Math.min(machinesOf(node), LIMITS.machines);
    const parts = partsOf(node, usual);
    const each = sum([everywhere, measure.at(...path)]);
    const own = overrides(node, ...path);
    const once = sum([own, usualOverrides]);
    const settings = Math.max(1, machines) * (each.settings + naming * (1 + parts));
    const copies = 1 + own.firstBoots + usualOverrides.firstBoots;
    count("parts", machines * parts + own.parts + usualOverrides.parts, path);
    count("settingBytes", settings + copies * each.files + once.settings + once.files, path);
    count("fileBytes", machines * each.files, path);
  }

  const addresses = (peer: string): number => {
    const named = peerReference(peer);
    return named?.section === "nodes" ? Math.min(machinesOf(design.nodes?.[named.key]), LIMITS.machines) : 1;
  };
  for (const [key, { listeners = [] }] of Object.entries(design.balancers ?? {})) {
    for (const node of listeners.flatMap(({ nodes = [] }) => nodes))
      count("parts", addresses(`node:${node}`), ["balancers", key]);
  }
  for (const [key, firewall] of splitsFirewallRules ? Object.entries(design.firewalls ?? {}) : []) {
    for (const [at, { ports = [], from = [], to = [] }] of (firewall.rules ?? []).entries()) {
      const peers = [...from, ...to].reduce((total, peer) => total + addresses(peer), 0);
      count("firewallRules", (ports.length || 1) * (peers || 1), ["firewalls", key, "rules", at]);
    }
  }
}

/** The totals that are past their limits, each at the item that takes it there. */
export function passedTotals(design: Design): { name: Total; path: Path; message: string }[] {
  const totals = new Map<Total, { amount: number; passedAt?: Path }>();
  countAll(design, (name, amount, path) => {
    const total = totals.get(name) ?? { amount: 0 };
    total.amount += amount;
    if (total.amount > LIMITS[name]) total.passedAt ??= path;
    totals.set(name, total);
  });
  return (Object.keys(TOTALS) as Total[]).flatMap((name) => {
    const { amount = 0, passedAt } = totals.get(name) ?? {};
    return passedAt ? { name, path: passedAt, message: `The design has ${TOTALS[name](amount)}` } : [];
  });
}
