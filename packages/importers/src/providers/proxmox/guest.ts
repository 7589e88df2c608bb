// What virtual machines and containers have in common. Both are read in the shape that bpg/proxmox gives them.
import { type Machine, merged, type Settings } from "../../design/site.ts";
import type { Attributes } from "../../read/attributes.ts";
import type { Resource } from "../../read/resource.ts";
import { addMachine, descriptionOf, macOf, unless } from "../values.ts";
import type { Cluster } from "./cluster.ts";

/** A guest on its way into the design. */
export class Guest {
  readonly machine: Machine;
  readonly resource: Resource;
  readonly values: Attributes;
  /** What its design cannot state as it is, which an export that adopts it must therefore leave alone. */
  private readonly inexact = new Set<string>();

  /** `type` is the provider's resource for it, and `source` the resource that it was converted from. */
  constructor(cluster: Cluster, resource: Resource, type: string, name: string | undefined, source = resource) {
    const { attributes: values } = resource;
    this.resource = resource;
    this.values = values;
    const machine = addMachine(cluster.site, resource);
    this.machine = machine;
    machine.name = name;
    machine.host = cluster.named("hosts", values, "node_name");
    machine.number = values.positive("vm_id") ?? values.positive("id");
    const host = values.text("node_name");
    if (cluster.catalogue.adopts && host && machine.number) {
      const origin = cluster.catalogue.origin(source, `${host}/${machine.number}`, type);
      machine.adopted = { ...origin, ignore: () => [...this.inexact].sort() };
    }
    this.leaveAlone(...values.texts("untold"));

    const description = descriptionOf(cluster.site, resource);
    if (description && description !== values.text("description")?.replace(/\n$/, "")) this.leaveAlone("description");
    const tags = values
      .texts("tags")
      .map((tag) => tag.trim())
      .filter(Boolean);
    if (tags.join() !== [...new Set(tags)].join().toLowerCase()) this.leaveAlone("tags");
    const turn = (field: string): number | undefined => unless(values.number(`startup.${field}`), -1);
    this.set({
      description,
      tags,
      running: unless(values.flag("started"), true),
      startup: { order: turn("order"), up_delay: turn("up_delay"), down_delay: turn("down_delay") },
      proxmox: { resource_pool: values.text("pool_id") },
    });
  }

  /** Whether it is a clone that has this block from its template, unseen. */
  inherits(block: string): boolean {
    return this.values.has("clone") && !this.values.has(block);
  }

  set(settings: Settings): void {
    this.machine.settings = merged(this.machine.settings, settings);
  }

  setExtra(extra: Settings): void {
    this.set({ proxmox: { extra } });
  }

  /** The MAC of a NIC. An export writes one in upper case, and the provider would take any other for a change. */
  macOf(nic: Attributes, path: string): string | undefined {
    const text = nic.text("mac_address");
    if (text !== text?.toUpperCase()) this.leaveAlone(`${path}.mac_address`);
    return macOf(text);
  }

  leaveAlone(...paths: string[]): void {
    for (const path of paths) this.inexact.add(path);
  }

  /** Has the export import it afresh, where moving it would carry over what its design cannot follow. */
  importAfresh(): void {
    if (this.machine.adopted) this.machine.adopted.from = undefined;
  }
}
