import { CLUSTER_COSTS } from "../clusters/index.ts";
import { subjectId } from "../plan/by-subject.ts";
import type { Plan, PlannedResource, Subject } from "../plan/plan.ts";
import { PLATFORM_EXPORTERS } from "../platforms/index.ts";
import type { ResourceCosts } from "./change.ts";
import { costsIn } from "./resource-costs.ts";

/** A resource with its entry in the cost table, and the thing that it belongs to. */
export interface Part {
  resource: PlannedResource;
  costs: ResourceCosts;
  subject: Subject | undefined;
}

/** A plan, ready to be compared. */
export interface Side extends Pick<Plan, "platform" | "subjects"> {
  parts: Part[];
  /** The addresses of the managed resources of each thing that has any. */
  addresses: Map<Subject | undefined, string[]>;
}

/** Two plans, with what continues from the one to the other. */
export interface Pairing {
  before: Side;
  after: Side;
  /** The old resource of each new one that has one. */
  earlier: Map<Part, Part>;
  predecessors: Map<Subject, Subject>;
  successors: Map<Subject, Subject>;
}

async function sideOf({ platform, subjects, resources }: Plan): Promise<Side> {
  const table = { ...(await PLATFORM_EXPORTERS[platform].load()).costs, ...CLUSTER_COSTS };
  const side: Side = { platform, subjects, parts: [], addresses: new Map() };
  for (const resource of resources) {
    // Triggers and guards only carry out the intents that the other resources state.
    const costs = resource.type !== "terraform_data" && costsIn(table, resource);
    if (!costs) continue;
    const subject = subjects[resource.subject ?? -1];
    side.parts.push({ resource, costs, subject });
    if (resource.mode !== "managed") continue;
    const addresses = side.addresses.get(subject) ?? [];
    addresses.push(resource.address);
    side.addresses.set(subject, addresses);
  }
  return side;
}

/** Pairs each new thing with the old one of the same id, or else of a former id that no new thing has. */
function pair<T>(before: T[], after: T[], idOf: (item: T) => string, formerIds: (item: T) => string[]): Map<T, T> {
  const unclaimed = new Map(before.map((item) => [idOf(item), item]));
  const pairs = new Map<T, T>();
  for (const ids of [(item: T): string[] => [idOf(item)], formerIds]) {
    for (const item of after.filter((each) => !pairs.has(each))) {
      const id = ids(item).find((each) => unclaimed.has(each)) ?? "";
      const old = unclaimed.get(id);
      if (old) pairs.set(item, old);
      unclaimed.delete(id);
    }
  }
  return pairs;
}

export async function pairPlans(old: Plan, next: Plan): Promise<Pairing> {
  const [before, after] = await Promise.all([sideOf(old), sideOf(next)]);
  const earlier = pair(
    before.parts,
    after.parts,
    ({ resource }) => resource.address,
    ({ resource }) => resource.formerly,
  );
  const predecessors = pair(before.subjects, after.subjects, subjectId, ({ kind, formerly }) =>
    formerly.map((key) => subjectId({ kind, key })),
  );
  return { before, after, earlier, predecessors, successors: new Map([...predecessors].map(([a, b]) => [b, a])) };
}
