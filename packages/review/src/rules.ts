import type {
  ArgumentEdit,
  Change,
  Cost,
  Effect,
  Finding,
  PlannedResource,
  ResourceCosts,
} from "@topoform/exporters/costs";
import type { Plan, Resource } from "./plan.ts";
import type { Json } from "./values.ts";

/** A resource before and after the apply, with the name of its machine, network or other thing. */
export type Edit = Pick<ArgumentEdit, "resource" | "subject" | "differs">;

/**
 * What changes cost on one type of resource. The plan says whether it is made anew, so `edits` judge only updates.
 * In `disks` and `lostDisks`, `@X` is the machine's disk X, and `@` the resource itself.
 */
export interface Rules extends ResourceCosts {
  /** What it is listed as, unless it is part of something. */
  kind: Change["kind"];
  /** The kinds of thing that it may be part of. Only a resource without `partOf` can have parts. */
  partOf?: Change["kind"][];
  /** The path of its name. Default `name`. */
  namedBy?: string[];
  /** Its own ids, and those that it refers to. A part belongs to the one thing that shares an id with it. */
  links?(values: Json): Json[];
  /** Attributes that the provider fills in, with spaces between them. */
  computed?: string;
  /** Arguments that cannot be judged while any part of them is unknown. */
  vital?: string[];
  /** The effect of updating an argument that `edits` lacks. Default `unknown`. */
  unlisted?: Effect | Cost;
  /** What any update costs, besides what its edits do. */
  alsoOnUpdate?(edit: Edit, costs: Cost[]): Cost[];
  /** What else it costs to remove it or make it anew. */
  alsoOnRemoval?(resource: PlannedResource, isReplaced: boolean): Cost[];
  /** The IP addresses that it gives its machine. */
  addresses?(values: Json): Json[];
  /** The address of the machine that it configures, and a text that is the same throughout that machine's cluster. */
  member?(values: Json): { address: Json; cluster: Json };
  /** Its provider is not one that Topoform knows, so any of its values may be a secret. */
  isForeign?: true;
}

/** What Topoform knows about one provider's resources in one plan. */
export interface Knowledge {
  rulesOf(resource: Resource): Rules | undefined;
  /** What changes do to resources besides their own. `nameOf` gives a name that can be shown. */
  knockOn?(nameOf: (resource: Resource) => string): Iterable<[Resource, Finding]>;
}

export type Provider = (plan: Plan) => Knowledge | Promise<Knowledge>;

/** For rules that depend on the type alone. */
export function byType(
  types: Record<string, Rules>,
  others?: (type: string) => Rules | undefined,
): Knowledge["rulesOf"] {
  return ({ type }) => (Object.hasOwn(types, type) ? types[type] : others?.(type));
}

/** For a resource that is only settings, which the configuration can bring back. */
export function settings(noun: string, kind: Rules["kind"] = "resource"): Rules {
  return { noun, kind, unlisted: "live" };
}

/** For a resource that holds data, and whose updates nobody has judged. */
export function holder(noun: string, kind: Rules["kind"] = "resource"): Rules {
  return { noun, kind, disks: () => ["@"] };
}

/** For a resource that touches nothing that runs. */
export function unfelt(noun: string, partOf?: Rules["partOf"]): Rules {
  return { noun, kind: "resource", partOf, replaced: null, attached: null, unlisted: "live" };
}
