import type { PlannedResource, PlanObject, PlanValue } from "../plan/plan.ts";
import { isPlanObject, memberOf } from "../plan/plan.ts";
import { unknownsIn } from "../plan/unknowns.ts";
import { type ArgumentEdit, type Cost, type CostTable, type Effect, isAtLeast, type ResourceCosts } from "./change.ts";
import { type Difference, describeDifference, differences, type Sources } from "./differences.ts";

/** One reason for an effect. */
export interface Finding {
  effect: Effect;
  reason: string;
  lostDisks: string[];
}

export interface ResourcePair {
  before: PlannedResource;
  after: PlannedResource;
  costs: ResourceCosts;
  subject: string;
  sources: Sources;
  /** What people call the resource at an address. */
  nameOf(address: string): string;
}

/** A resource's entry in a table. Null if it only watches others. Without an entry, nothing done to it is harmless. */
export function costsIn(table: CostTable, { type, name, adopted }: PlannedResource): ResourceCosts | null {
  const costs = Object.hasOwn(table, type) ? table[type] : undefined;
  if (!costs) return { noun: type, replaced: "unknown", attached: "unknown", removed: "unknown" };
  if (adopted && costs.adopted) return costs.adopted;
  return costs.named && Object.hasOwn(costs.named, name) ? (costs.named[name] ?? null) : costs;
}

/** A resource as people call it: `disk lab-web-01-root.qcow2`. */
export function resourceName(resource: PlannedResource, costs: ResourceCosts): string {
  const { name } = resource.values;
  return typeof name === "string" ? `${costs.noun} ${name}` : costs.noun;
}

/** The longest pattern of the table that the path starts with. */
export function matchingPattern(path: string[], costs: ResourceCosts): string | undefined {
  return Object.keys(costs.edits ?? {})
    .filter((pattern) => pattern.startsWith(path[0] ?? "") || pattern.startsWith("*"))
    .filter((pattern) =>
      pattern.split(".").every((step, at) => step === path[at] || (step === "*" && at < path.length)),
    )
    .sort((a, b) => b.split(".").length - a.split(".").length || b.length - a.length)[0];
}

/** An `ignore` path has no position after a block of one item, where a planned value has. */
export function isIgnored(path: string[], resource: PlannedResource): boolean {
  return resource.ignore.some((ignored) => {
    let at = 0;
    return (
      ignored === "*" ||
      ignored.split(".").every((step) => {
        if (path[at] === "0" && step !== "0") at++;
        return path[at++] === step;
      })
    );
  });
}

/** The words for a difference that is only the echo of another resource's replacement, or null. */
function echoOf(difference: Difference, pair: ResourcePair): string | null {
  const origins = unknownsIn(difference.after).flatMap((part) => part.$unknown.sources);
  const renewed = origins.find(([address]) => pair.sources.renewed.has(address));
  return renewed && difference.before !== null ? `${pair.nameOf(renewed[0])} is made anew` : null;
}

function triggerWords(difference: Difference, pair: ResourcePair): string {
  const [name = ""] = difference.path;
  return (
    echoOf(difference, pair) ?? pair.costs.triggers?.[name] ?? describeDifference(name.replaceAll("_", " "), difference)
  );
}

/** The effect of an edit to an argument that the table does not list. */
function unlistedEffect(path: string[], { after, costs: { replaced = "replace" } }: ResourcePair): Effect {
  if (isIgnored(path, after)) return "new-only";
  return after.immutable && replaced && isAtLeast(replaced, "restart") ? replaced : "unknown";
}

/** The cost of each differing argument, by the table or else by the resource's intents. */
function argumentCosts(pair: ResourcePair): (Cost & { reason: string })[] {
  const { before, after, costs, subject, sources } = pair;
  const differs: ArgumentEdit["differs"] = (old = null, next = null) => differences(old, next, sources).length > 0;
  const survives: ArgumentEdit["survives"] = (old) =>
    unknownsIn(old)
      .flatMap((part) => part.$unknown.sources)
      .every(([address]) => sources.moved.has(address) && !sources.renewed.has(sources.moved.get(address) ?? ""));
  const seen = new Set<string>();
  return differences(before.values, after.values, pair.sources).flatMap((leaf) => {
    const pattern = matchingPattern(leaf.path, costs);
    const path = pattern ? leaf.path.slice(0, pattern.split(".").length) : leaf.path;
    const dotted = path.join(".");
    if (seen.has(dotted)) return [];
    seen.add(dotted);
    const valueIn = (resource: PlannedResource): PlanValue => path.reduce<PlanValue>(memberOf, resource.values);
    const difference = { path, before: valueIn(before), after: valueIn(after) };
    const entry = pattern === undefined ? undefined : costs.edits?.[pattern];
    const given =
      typeof entry === "function"
        ? entry({ ...difference, path: dotted, resource: { before, after }, subject, differs, survives })
        : entry;
    if (given !== null && after.adopted && isIgnored(leaf.path, after)) {
      const byHand = [given ?? []]
        .flat()
        .filter(({ effect, reason }) => reason && (effect === "manual" || effect === "refused"));
      const reason = `${describeDifference(dotted.replaceAll(/\.0\b/g, ""), difference)}, which no apply does to this adopted machine: make that change by hand`;
      return (byHand.length > 0 ? byHand : [{ effect: "manual", reason }]) as (Cost & { reason: string })[];
    }
    if (given === null && after.immutable) return [{ effect: "new-only", replaces: true, reason: "" }];
    return [given === undefined ? { effect: unlistedEffect(leaf.path, pair) } : (given ?? [])]
      .flat()
      .map((cost: Cost) => ({
        ...cost,
        replaces: cost.replaces || after.immutable,
        reason:
          cost.reason ?? echoOf(difference, pair) ?? describeDifference(cost.label ?? dotted, difference, cost.unit),
      }));
  });
}

/** A value with the part at an `ignore` path taken from another. */
function withPartOf(other: PlanValue, value: PlanValue, steps: string[]): PlanValue {
  const [step] = steps;
  if (step === undefined) return other;
  if (Array.isArray(value)) {
    const [position, rest] = /^\d+$/.test(step) ? [step, steps.slice(1)] : ["0", steps];
    return value.map((item, at) => (`${at}` === position ? withPartOf(memberOf(other, position), item, rest) : item));
  }
  if (!isPlanObject(value) || other === null) return value;
  return { ...value, [step]: withPartOf(memberOf(other, step), memberOf(value, step), steps.slice(1)) };
}

/** The pair as the apply sees it, given the design's own `ignore_changes`, and what there is to say about those. */
function asApplied(pair: ResourcePair): [ResourcePair, Finding[]] {
  const { before, after, sources } = pair;
  const findings = (before.leftAlone ?? [])
    .filter((path) => !isIgnored(path.split("."), after))
    .map((path): Finding => {
      const reason = `${path} is no longer ignored, so the apply undoes whatever differs there: review its plan`;
      return { effect: "unknown", reason, lostDisks: [] };
    });
  let values: PlanValue = after.values;
  for (const path of after.leftAlone ?? []) {
    const kept = withPartOf(before.values, values, path.split("."));
    if (differences(kept, values, sources).length > 0)
      findings.push({
        effect: "new-only",
        reason: `${path} changed, which ignore_changes keeps from it`,
        lostDisks: [],
      });
    values = kept;
  }
  return [{ ...pair, after: { ...after, values: values as PlanObject } }, findings];
}

/** What applying `after` over `before` does to one resource, and whether the resource is made anew. */
export function costOfEdit(planned: ResourcePair): { findings: Finding[]; renewed: boolean } {
  const [pair, findings] = asApplied(planned);
  const { before, after, costs } = pair;
  const edits = argumentCosts(pair);
  // A trigger that appears or goes replaces nothing; only one that changes does.
  const hasTriggers = [before, after].every((each) => each.immutable || Object.keys(each.triggers).length > 0);
  const triggered = (hasTriggers ? differences(before.triggers, after.triggers, pair.sources) : []).map((difference) =>
    triggerWords(difference, pair),
  );
  if (before.tainted) triggered.push("it is tainted, as by an apply that failed, so it is made anew");
  const renewed = triggered.length > 0 || edits.some((edit) => edit.replaces);
  const lostDisks = renewed ? (costs.disks?.(before) ?? []) : [];
  const renewal = lostDisks.length > 0 ? "data-loss" : costs.replaced === undefined ? "replace" : costs.replaced;
  for (const { effect, reason, replaces, lostDisks: lost = [] } of edits) {
    if (reason !== "") findings.push({ effect, reason, lostDisks: lost });
    if (replaces && renewal) findings.push({ effect: renewal, reason, lostDisks });
  }
  if (renewal) findings.push(...triggered.map((reason) => ({ effect: renewal, reason, lostDisks })));
  const also = renewed ? (costs.alsoOnReplace?.(before, pair.subject) ?? []) : [];
  findings.push(...also.map(({ effect, reason }) => ({ effect, reason, lostDisks: [] })));
  return { findings, renewed };
}
