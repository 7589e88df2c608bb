import { groupBy } from "@topoform/model";
import { type NotCarried, type Reading, type Resource, withoutKeys } from "../read/resource.ts";

/** Attributes that describe the provider's own workings, or that only report. Leaving them out loses nothing. */
const BOOKKEEPING =
  /(?:^|\.)(?:id|uuid|timeouts?|timeout_\w+|\w+_timeout|\w+_wait|wait_for_\w+|region|tenant_id|project_id|all_\w+|created(?:_at)?|updated(?:_at)?|status)$/;
/** Attributes whose absence builds no other machine: keys and passwords become inputs, and notes are only notes. */
const DISPENSABLE =
  /(?:^|\.)(?:(?:ssh_?)?(?:public_)?keys?|\w*password|description|desc|metadata(?:\..*)?|user_data|\w*timeout\w*)$/;
/** Attributes of a machine that a design writes as `unknown` where they belong, so that they have a problem already. */
const MARKED =
  /^(?:(?:cpu\.)?(?:cores|sockets)|vcpu|memory(?:\.dedicated)?|(?:node|flavor)_name|target_node|clone\.vm_id|(?:initialization\.)?(?:host)?name|disks?\.(?:.*\.)?(?:size|storage|datastore_id)|network\w*\.bridge)$/;
/** Resources that only steer OpenTofu. */
const HELPERS = /^(?:terraform_data|null_resource|time_sleep)$/;

/** The resources of a file. It keeps track of those that a mapping carried over, to list the others. */
export class Catalogue {
  /** Whether the machines exist, and the design takes them over. */
  readonly adopts: boolean;
  /** Whether the export's provider can continue the state that was read. A mapping clears it if it cannot. */
  keepsState: boolean;
  /** Whether the resources are as their author wrote them, without their provider's defaults. */
  readonly isWritten: boolean;
  private readonly isState: boolean;
  private readonly resources: Resource[];
  private readonly uncounted: string[];
  private readonly carried = new Set<Resource>();
  private readonly reasons = new Map<Resource, string>();

  constructor({ resources, format, uncounted = [] }: Reading, adopts: boolean) {
    this.resources = resources;
    this.uncounted = uncounted;
    this.adopts = adopts;
    this.isState = format === "state";
    this.isWritten = format === "configuration";
    this.keepsState = this.isState;
  }

  /** The `id` and `from` by which a design adopts a resource. `type` is what the export makes of it. */
  origin(resource: Resource, id: string, type = resource.type): { id: string; from: () => string | undefined } {
    // A tainted resource would be made anew if it were moved. Imported, it stays as it is.
    const canMove = resource.type === type && !resource.tainted;
    return { id, from: () => (this.keepsState && canMove ? resource.address : undefined) };
  }

  /** Every resource of the old configuration. What the export does not move, it must forget and not destroy. */
  release(): string[] {
    const addresses = this.isState ? this.managed(/^/).map(({ address }) => withoutKeys(address)) : [];
    return [...new Set(addresses)];
  }

  /** The managed resources whose type matches. */
  managed(type: RegExp): Resource[] {
    return this.resources.filter((resource) => !resource.data && type.test(resource.type));
  }

  /** The data sources whose type matches. */
  data(type: RegExp): Resource[] {
    return this.resources.filter((resource) => resource.data && type.test(resource.type));
  }

  /** The managed resources whose type matches, all of which the caller carries over. */
  take(type: RegExp): Resource[] {
    return this.managed(type).map((resource) => this.carry(resource));
  }

  /** Leaves out a resource that was taken, for a reason of its own. */
  leaveOut(resource: Resource, why: string): void {
    this.reasons.set(resource, why);
  }

  carry(resource: Resource): Resource {
    this.carried.add(resource);
    return resource;
  }

  /** By resource, what the configuration leaves open, and the design has a default for or does without. */
  unanswered(machines: RegExp): Record<string, string> {
    const found = [
      ...this.uncounted.map((where) => ({ where, name: "the number" })),
      ...this.resources.flatMap(({ address, type, attributes }) =>
        attributes
          .unanswered()
          .filter((name) => !DISPENSABLE.test(name) && !(machines.test(type) ? MARKED : /^remote_/).test(name))
          .map((name) => ({ where: withoutKeys(address), name })),
      ),
    ];
    return Object.fromEntries(
      Array.from(
        groupBy(found, ({ where }) => where),
        ([where, all]) => [where, [...new Set(all.map(({ name }) => name))].sort().join(", ")],
      ),
    );
  }

  /**
   * Whole resources that were not carried, and the attributes of the others that were set but never read.
   * It gives names and never values. `quiet` matches the attributes that are not worth a mention.
   * With `onlyAdds`, the machines join a design, which may have the other resources already.
   */
  leftovers(quiet: RegExp, onlyAdds = false): NotCarried[] {
    const unread = new Map<string, Set<string>>();
    const skipped = new Map<string, number>();
    for (const resource of this.resources) {
      if (resource.data || HELPERS.test(resource.type) || this.reasons.has(resource)) continue;
      const where = withoutKeys(resource.address);
      if (!this.carried.has(resource)) {
        skipped.set(where, (skipped.get(where) ?? 0) + 1);
        continue;
      }
      for (const name of resource.attributes.unread()) {
        if (!BOOKKEEPING.test(name) && !quiet.test(name)) unread.set(where, (unread.get(where) ?? new Set()).add(name));
      }
    }
    const [settings, resources] = this.adopts
      ? ["What runs keeps them.", "The export neither manages nor destroys any."]
      : ["The export leaves them out.", "The export makes none."];
    return [
      ...[...this.reasons].map(([{ address }, what]) => ({ where: address, what })),
      ...[...unread].map(([where, names]) => ({
        where,
        what: `No key stands for ${[...names].sort().join(", ")}. ${settings}`,
      })),
      ...[...skipped].map(([where, count]) => ({
        where,
        what: onlyAdds
          ? "Only machines and what they use are added. If the design lacks this, its export neither manages nor destroys it."
          : `A design has nothing for ${count === 1 ? "this resource" : `these ${count} resources`}. ${resources}`,
      })),
    ];
  }
}
