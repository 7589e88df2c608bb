import {
  FAMILIES,
  type Family,
  type Interface,
  type Json,
  type JsonObject,
  type Machine,
  type Placeholder,
  type Topology,
} from "@topoform/model";
import type { RootBuilder, Value, Values } from "../program/index.ts";
import { withPlaceholders } from "../program/placeholders.ts";
import { reportOnce } from "../program/problems.ts";
import type { Site } from "./contract.ts";

/** An interface's address as it can be known before its machine boots, or null. */
export function addressBeforeBoot(site: Site, machine: Machine, nic: Interface, family: Family): Value {
  const { mode, address } = nic[family];
  return mode === "dhcp" ? (site.chosenAddress?.(machine, nic, family) ?? null) : address;
}

/** Turns `<<secret:NAME>>`, `<<address:…>>` and `<<machine:…>>` in users' text into inputs and addresses. All else stays literal. */
export class Placeholders {
  private readonly machines: Map<string, Machine>;
  private readonly root: RootBuilder;
  private readonly site: Site;

  constructor(topology: Topology, root: RootBuilder, site: Site) {
    this.machines = new Map(topology.machines.map((machine) => [machine.id, machine]));
    this.root = root;
    this.site = site;
  }

  text(text: string, user: Machine): Value {
    return withPlaceholders(text, (placeholder) => this.valueOf(placeholder, user));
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
    if (placeholder.kind === "secret") return this.root.secret(placeholder.name);
    const isOwn = placeholder.kind === "machine";
    if (isOwn && placeholder.fact !== "address") return String(user[placeholder.fact]);
    const machine = isOwn ? user : this.machines.get(placeholder.machine);
    const nic = machine?.interfaces.find(({ id }) => id === (placeholder.interface ?? id));
    for (const family of FAMILIES) {
      const address = machine && nic ? addressBeforeBoot(this.site, machine, nic, family) : null;
      if (address !== null) return address;
    }
    const message = nic
      ? `The address of ${machine?.id} on ${nic.id} is not known before it boots. Give it a static one.`
      : `${isOwn ? user.id : placeholder.machine} has no interface ${placeholder.interface ?? "at all"}, and so no address there.`;
    reportOnce(this.root.problems, { rule: "reference-missing", path: ["nodes", user.node], message });
    return "";
  }
}
