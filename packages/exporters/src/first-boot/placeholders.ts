import {
  FAMILIES,
  type Family,
  findPlaceholders,
  type Interface,
  type Json,
  type JsonObject,
  type Machine,
  type Placeholder,
  type Topology,
} from "@topoform/model";
import { concatenate, type RootBuilder, t, type Value, type Values } from "../program/index.ts";
import { reportOnce } from "../program/problems.ts";
import type { Site } from "./contract.ts";

/** An interface's address as it can be known before its machine boots, or null. */
export function addressBeforeBoot(site: Site, machine: Machine, nic: Interface, family: Family): Value {
  const { mode, address } = nic[family];
  return mode === "dhcp" ? (site.chosenAddress?.(machine, nic, family) ?? null) : address;
}

/** Turns `<<secret:NAME>>` and `<<address:…>>` in users' text into inputs and addresses. All else stays literal. */
export class Placeholders {
  private readonly machines: Map<string, Machine>;
  private readonly inputNames = new Map<string, string>();
  private readonly root: RootBuilder;
  private readonly site: Site;

  constructor(topology: Topology, root: RootBuilder, site: Site) {
    this.machines = new Map(topology.machines.map((machine) => [machine.id, machine]));
    this.root = root;
    this.site = site;
  }

  text(text: string, user: Machine): Value {
    const found = findPlaceholders(text);
    if (found.length === 0) return text;
    const parts = found.flatMap((each, at) => [
      text.slice(found[at - 1]?.end ?? 0, each.start),
      this.valueOf(each, user),
    ]);
    return concatenate([...parts, text.slice(found.at(-1)?.end)]);
  }

  document(document: JsonObject, user: Machine): Values {
    const fill = (value: Json): Value => {
      if (typeof value === "string") return this.text(value, user);
      if (value === null || typeof value !== "object") return value;
      return Array.isArray(value) ? value.map(fill) : this.document(value, user);
    };
    return Object.fromEntries(Object.entries(document).map(([key, value]) => [key, fill(value)]));
  }

  private valueOf(placeholder: Placeholder, user: Machine): Value {
    if (placeholder.kind === "secret") {
      const description = `The secret that the design calls ${placeholder.name}.`;
      return this.root.input(this.inputName(placeholder.name), t.string, description, { secret: true });
    }
    const machine = this.machines.get(placeholder.machine);
    const nic = machine?.interfaces.find(({ id }) => id === placeholder.interface);
    for (const family of FAMILIES) {
      const address = machine && nic ? addressBeforeBoot(this.site, machine, nic, family) : null;
      if (address !== null) return address;
    }
    const message = `The address of ${placeholder.machine} on ${placeholder.interface} is not known before it boots. Give it a static one.`;
    reportOnce(this.root.problems, { rule: "reference-missing", path: ["nodes", user.node], message });
    return "";
  }

  /** Without hyphens, which a shell cannot export, yet distinct for distinct secrets. */
  private inputName(secret: string): string {
    const known = this.inputNames.get(secret);
    if (known) return known;
    const taken = new Set(this.inputNames.values());
    const stem = `secret_${secret.replaceAll("-", "_")}`;
    let name = stem;
    for (let n = 2; taken.has(name); n++) name = `${stem}_${n}`;
    this.inputNames.set(secret, name);
    return name;
  }
}
