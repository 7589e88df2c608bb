import { EFFECTS, type Finding, isAtLeast } from "@topoform/exporters/costs";
import { driftFindings } from "./drift.ts";
import { judge, TRIGGERED } from "./judge.ts";
import { type Judged, markOutages } from "./outages.ts";
import { type Plan, type Resource, readPlan } from "./plan.ts";
import { PROVIDERS } from "./providers/index.ts";
import { otherRules, provisionerFindings } from "./providers/others.ts";
import { ReviewError } from "./recognise.ts";
import { type Known, nameOf, type ReviewedChange, type Thing, thingsOf } from "./things.ts";
import { changedTriggers } from "./triggers.ts";
import { at, listOf } from "./values.ts";

export interface Review {
  changes: ReviewedChange[];
  /** What else there is to know about the plan. */
  notes: string[];
  /** The apply would change no resource. A plan without `changes` may still move one, or update a trigger. */
  isEmpty: boolean;
}

const isOld = ({ action }: Resource): boolean => action !== "create" && action !== "delete";

function toChange(thing: Thing, findings: Finding[]): ReviewedChange {
  const [whole] = thing;
  const worstFirst = findings.toSorted((a, b) => EFFECTS.indexOf(b.effect) - EFFECTS.indexOf(a.effect));
  const effect = worstFirst[0]?.effect ?? "unknown";
  // The parts of a thing that comes or goes need no words of their own.
  const isTold = (finding: Finding): boolean =>
    finding.reason === TRIGGERED
      ? !findings.some((other) => other !== finding && isAtLeast(other.effect, finding.effect))
      : finding === findings[0] || isOld(whole.resource) || !["create", "destroy"].includes(finding.effect);
  const told = worstFirst.filter(isTold);
  return {
    kind: whole.rules.kind,
    key: whole.resource.address,
    name: nameOf(whole),
    node: null,
    effect,
    reasons: [...new Set(told.map(({ reason }) => reason))].filter(Boolean),
    lostDisks: [...new Set(findings.flatMap(({ lostDisks }) => lostDisks))],
    warnings: [],
    outage: false,
    addresses: [...new Set(thing.flatMap(({ resource }) => (resource.action === "none" ? [] : resource.address)))],
  };
}

/** A block that is renamed without a `moved` block is removed at one address, and created at another. */
function warnOfRenames(judged: Judged[]): void {
  const created = new Map<string, string>();
  for (const {
    thing: [{ resource }],
    change: { name },
  } of judged) {
    if (resource.action === "create") created.set(`${resource.type} ${name}`, resource.address);
  }
  for (const {
    thing: [{ resource }],
    change,
  } of judged) {
    const address =
      resource.action === "delete" && change.lostDisks.length > 0 && created.get(`${resource.type} ${change.name}`);
    if (!address) continue;
    change.warnings.push(
      `${change.name} is removed as ${resource.address} and created as ${address}. If it is the same ${change.kind} on the same host, a moved block keeps it.`,
    );
  }
}

function notesOn({ json, resources, drift }: Plan, told: number): string[] {
  const count = (test: (resource: Resource) => unknown): number => resources.filter(test).length;
  const counts: [number, string][] = [
    [count(({ entry }) => at(entry, "previous_address")), "Moved to a new address"],
    [count(({ entry }) => at(entry, "change", "importing")), "Imported"],
    [count(({ action }) => action !== "none") - told, "Changed with no effect on what runs"],
    [listOf(json.deferred_changes).length, "Left to a later plan, and not reviewed"],
    [[...drift.values()].filter((change) => !at(change, "after")).length, "In the state, but not found"],
  ];
  const notes = counts.flatMap(([number, what]) =>
    number > 0 ? `${what}: ${number} resource${number > 1 ? "s" : ""}.` : [],
  );
  const isPartial = json.complete === false && json.errored !== true;
  return isPartial ? ["The plan is partial, as with -target: a later one may do more.", ...notes] : notes;
}

function aboutPlan(reason: string): ReviewedChange {
  return {
    kind: "plan",
    key: "plan",
    name: "as a whole",
    node: null,
    effect: "unknown",
    reasons: [reason],
    lostDisks: [],
    warnings: [],
    outage: false,
    addresses: [],
  };
}

async function review(plan: Plan): Promise<Review> {
  const providers = await Promise.all(PROVIDERS.map((provider) => provider(plan)));
  const known = new Map<Resource, Known>();
  for (const resource of plan.resources) {
    const rules = providers.reduce<Known["rules"] | undefined>(
      (found, each) => found ?? each.rulesOf(resource),
      undefined,
    );
    known.set(resource, { resource, rules: rules ?? otherRules(resource) });
  }
  const shownName = (resource: Resource): string => nameOf(known.get(resource) as Known);
  const knockOn = new Map<Resource, Finding[]>();
  for (const [resource, finding] of providers.flatMap((provider) => [...(provider.knockOn?.(shownName) ?? [])])) {
    knockOn.set(resource, [...(knockOn.get(resource) ?? []), finding]);
  }

  const judged: Judged[] = [];
  for (const thing of thingsOf(plan, [...known.values()])) {
    const [whole] = thing;
    const findings = thing.flatMap((each) => {
      const { resource, rules } = each;
      const indirect = knockOn.get(resource) ?? [];
      if (resource.action === "none") return indirect;
      const name = nameOf(each);
      const isPartOfOld = each !== whole && isOld(whole.resource);
      const triggers = (): string[] => changedTriggers(resource, thing);
      const own = judge({
        resource,
        rules,
        name,
        subject: nameOf(whole),
        formerly: [nameOf(each, "before"), nameOf(whole, "before")],
        isPartOfOld,
        triggers,
      });
      const setsUpNew = each !== whole && whole.resource.action === "create";
      const commands = setsUpNew ? [] : provisionerFindings(plan, each);
      return [...own, ...indirect, ...driftFindings(plan, each, name), ...commands];
    });
    if (findings.length === 0) continue;
    judged.push({ thing, findings, change: toChange(thing, findings) });
  }
  warnOfRenames(judged);
  markOutages(judged);

  const changes = judged.map(({ change }) => change);
  const told = judged.flatMap(({ thing }) => thing).filter(({ resource }) => resource.action !== "none").length;
  if (plan.json.errored === true)
    changes.push(aboutPlan("planning failed, so it lists only some changes and cannot be applied"));
  if (listOf(plan.json.action_invocations).length > 0)
    changes.push(aboutPlan("it invokes actions, which may do anything"));
  const isIdle = ({ action, entry }: Resource): boolean =>
    action === "none" && !at(entry, "previous_address") && !at(entry, "change", "importing");
  return { changes, notes: notesOn(plan, told), isEmpty: changes.length === 0 && plan.resources.every(isIdle) };
}

/**
 * What applying a plan really does, from the output of `tofu show -json` or `terraform show -json`.
 * @throws ReviewError if the text is anything else.
 */
export async function reviewPlan(text: string): Promise<Review> {
  try {
    return await review(readPlan(text));
  } catch (error) {
    if (error instanceof ReviewError) throw error;
    // Only values that no provider writes get here. The engine's own message may quote one.
    const message = "The plan holds values that cannot be read. Pass the output of `tofu show -json tfplan`, unedited.";
    throw new ReviewError(message, { cause: error });
  }
}
