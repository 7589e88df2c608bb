import type { PlannedResource, PlanValue, SubjectKind } from "../plan/plan.ts";

/**
 * What an edit does to something that exists, mildest first. `refused` is an edit that the platform cannot make at all,
 * such as shrinking a disk; `unknown` is one whose cost no table gives.
 */
export const EFFECTS = [
  "create",
  "new-only",
  "live",
  "restart",
  "manual",
  "replace",
  "destroy",
  "refused",
  "unknown",
  "data-loss",
] as const;
export type Effect = (typeof EFFECTS)[number];

/** Everything that one apply does to one thing of the design. */
export interface Change {
  /** Only the review of a real plan has the last three. */
  kind: SubjectKind | "disk" | "resource" | "plan";
  /** Its key, or a machine's id: the new one, unless it is removed. */
  key: string;
  name: string;
  /** A machine's node. */
  node: string | null;
  /** The worst effect among the reasons. */
  effect: Effect;
  reasons: string[];
  /** The names of the disks that go. */
  lostDisks: string[];
  /** Dangers to a cluster. Several changes may carry the same one. */
  warnings: string[];
  /** The apply takes it down together with other machines of its cluster. */
  outage: boolean;
}

/** Whether a change may cost a disk, or cannot be applied. An export stops for it, as it does for an `outage`. */
export function isHazard({ effect }: Change): boolean {
  return effect === "data-loss" || effect === "unknown" || effect === "refused";
}

/** One argument that differs between two plans of a resource. */
export interface ArgumentEdit {
  /** Dotted, with list positions: `disk.1.size`. */
  path: string;
  before: PlanValue;
  after: PlanValue;
  resource: { before: PlannedResource; after: PlannedResource };
  /** The name of the machine, network or other thing that the resource belongs to. */
  subject: string;
  /** Compares an old value with a new one, minding that what they refer to may be renamed or made anew. */
  differs(before: PlanValue | undefined, after: PlanValue | undefined): boolean;
  /** False if a resource that an old value refers to is removed or made anew. */
  survives(before: PlanValue): boolean;
}

export interface Cost {
  effect: Effect;
  /** The provider makes the resource anew, so whatever refers to it changes too. */
  replaces?: boolean;
  /** The words for it; by default, the label and both values. */
  reason?: string;
  /** What people call the argument; by default, its path. */
  label?: string;
  /** Shows a number as a size. */
  unit?: "B" | "KiB" | "MiB" | "GiB";
  lostDisks?: string[];
}

/** What edits cost on one type of resource. It holds what really happens, whatever the provider's plan calls it. */
export interface ResourceCosts {
  /** What people call it: "disk", "port". */
  noun: string;
  /** The disks that go when it is removed or replaced, which makes either a `data-loss`. */
  disks?: (resource: PlannedResource) => string[];
  /** The effect of making it anew. Default `replace`. Null: none worth telling. */
  replaced?: Effect | null;
  /** The effect of adding it to, or removing it from, a thing that stays. Default `live`. Null: none worth telling. */
  attached?: Effect | null | ((resource: PlannedResource, added: boolean) => Cost | null);
  /** The effect of removing it together with its thing, if it has no `disks`. Default `destroy`. */
  removed?: Effect;
  /** True if the apply leaves its restarts to the operator. */
  leavesRestart?: (resource: PlannedResource) => boolean;
  /** What else it costs to make it anew. */
  alsoOnReplace?: (resource: PlannedResource, subject: string) => (Cost & { reason: string })[];
  /** The words for a change of a trigger, by its name; by default, the name and both values. */
  triggers?: Record<string, string>;
  /**
   * By dotted path, with `*` for a list position or map key. The longest match wins, and its values are compared whole.
   * Without a match, an ignored path is `new-only`, an immutable resource is made anew, and the rest is `unknown`.
   */
  edits?: Record<string, EditCost>;
  /** Other costs for those that were taken over. */
  adopted?: ResourceCosts;
  /** Other costs for the resources of this type that an export gives these names. Null: it only watches others. */
  named?: Record<string, ResourceCosts | null>;
}

/** Null: no effect worth telling. */
export type EditCost = Cost | null | ((edit: ArgumentEdit) => Cost | Cost[] | null);

/** By type of resource. */
export type CostTable = Record<string, ResourceCosts>;

export const live = (label: string): Cost => ({ effect: "live", label });
export const remade = (label: string): Cost => ({ effect: "replace", replaces: true, label });
export const remadeBecause = (reason: string): Cost => ({ effect: "replace", replaces: true, reason });

/** Entries of `edits` for arguments that cost alike. `paths` has spaces between them. */
export function costing(cost: EditCost, paths: string): Record<string, EditCost> {
  return Object.fromEntries(paths.split(/\s+/).map((path) => [path, cost]));
}

/** Whether one effect is at least as bad as another. */
export function isAtLeast(effect: Effect, other: Effect): boolean {
  return EFFECTS.indexOf(effect) >= EFFECTS.indexOf(other);
}
