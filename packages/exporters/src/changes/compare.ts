import { CLUSTER_COSTS } from "../clusters/costs.ts";
import type { Plan, PlannedResource, Subject } from "../plan/plan.ts";
import { loadPlatform } from "../platforms/index.ts";
import { type Change, EFFECTS, type ResourceCosts } from "./change.ts";
import { warnAboutClusters } from "./cluster-warnings.ts";
import { differences } from "./differences.ts";
import { costOfEdit, type Finding, resourceName } from "./resource-costs.ts";

/** Triggers and guards only carry out the intents that the other resources state. */
function resourcesOf(plan: Plan): PlannedResource[] {
  return plan.resources.filter((resource) => resource.type !== "terraform_data");
}

async function costsFor(plan: Plan): Promise<(resource: PlannedResource) => ResourceCosts> {
  const table = { ...(await loadPlatform(plan.platform)).costs, ...CLUSTER_COSTS };
  return ({ type, name }) => table[`${type}.${name}`] ?? table[type] ?? { noun: type };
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

function toChange({ kind, key, name, node }: Subject, findings: Finding[], old: Subject): Change {
  const diskNames = new Map(Object.entries(old.diskNames ?? {}));
  const worstFirst = findings.toSorted((a, b) => EFFECTS.indexOf(b.effect) - EFFECTS.indexOf(a.effect));
  return {
    kind,
    key,
    name,
    node,
    effect: worstFirst[0]?.effect ?? "live",
    reasons: [...new Set(worstFirst.map((finding) => finding.reason))].filter((reason) => reason !== ""),
    lostDisks: [
      ...new Set(findings.flatMap((finding) => finding.lostDisks).map((disk) => diskNames.get(disk) ?? disk)),
    ],
    warnings: [],
  };
}

/** What applying `after` over `before` does: one change for each thing that it affects, with the worst effect. */
export async function comparePlans(before: Plan, after: Plan): Promise<Change[]> {
  const [oldCosts, costs] = await Promise.all([costsFor(before), costsFor(after)]);
  const [oldResources, resources] = [resourcesOf(before), resourcesOf(after)];
  const earlier = pair(
    oldResources,
    resources,
    (each) => each.address,
    (each) => each.formerly,
  );
  const predecessors = pair(
    before.subjects,
    after.subjects,
    ({ kind, key }) => `${kind} ${key}`,
    ({ kind, formerly }) => formerly.map((key) => `${kind} ${key}`),
  );
  const successors = new Map([...predecessors].map(([next, old]) => [old, next]));
  const subjectIn = (plan: Plan, resource: PlannedResource): Subject | undefined =>
    plan.subjects[resource.subject ?? -1];
  const withResources = (plan: Plan, all: PlannedResource[]) =>
    new Set(all.filter((each) => each.mode === "managed").map((each) => subjectIn(plan, each)));
  const [existed, exists] = [withResources(before, oldResources), withResources(after, resources)];

  const findings = new Map<Subject | undefined, Finding[]>();
  const note = (subject: Subject | undefined, ...found: Finding[]): void => {
    if (found.length > 0) findings.set(subject, [...(findings.get(subject) ?? []), ...found]);
  };
  const attachment = (own: ResourceCosts, reason: string): Finding[] =>
    own.attached === null ? [] : [{ effect: own.attached ?? "live", reason, lostDisks: [] }];

  const renewed = new Set<string>();
  const sources = { renewed, moved: new Map([...earlier].map(([next, old]) => [old.address, next.address])) };
  const byAddress = new Map(resources.map((resource) => [resource.address, resource]));
  const nameOf = (address: string): string => {
    const resource = byAddress.get(address);
    return resource ? resourceName(resource, costs(resource)) : address;
  };
  for (const resource of resources) {
    const [old, subject] = [earlier.get(resource), subjectIn(after, resource)];
    if (resource.mode === "data") {
      if (old && differences(old.values, resource.values, sources).length > 0) renewed.add(resource.address);
    } else if (old) {
      const edit = costOfEdit({
        before: old,
        after: resource,
        costs: costs(resource),
        subject: subject?.name ?? "",
        sources,
        nameOf,
      });
      if (edit.renewed) renewed.add(resource.address);
      note(subject, ...edit.findings);
    } else if (subject && existed.has(predecessors.get(subject) ?? subject)) {
      note(subject, ...attachment(costs(resource), `${nameOf(resource.address)} added`));
    } else {
      note(subject, { effect: "create", reason: `new ${subject?.kind}`, lostDisks: [] });
    }
  }

  const kept = new Set(earlier.values());
  for (const resource of oldResources.filter((each) => each.mode === "managed" && !kept.has(each))) {
    const old = subjectIn(before, resource);
    const subject = (old && successors.get(old)) ?? old;
    const lostDisks = oldCosts(resource).disks?.(resource) ?? [];
    const stays = exists.has(subject) && before.platform === after.platform;
    const reason = stays ? `${resourceName(resource, oldCosts(resource))} removed` : `${old?.kind} removed`;
    if (lostDisks.length > 0) note(subject, { effect: "data-loss", reason, lostDisks });
    else
      note(
        subject,
        ...(stays ? attachment(oldCosts(resource), reason) : [{ effect: "destroy" as const, reason, lostDisks }]),
      );
  }

  for (const [image, old] of predecessors) {
    if (image.revision === old.revision || image.revision === undefined || old.revision === undefined) continue;
    note(image, {
      effect: "new-only",
      reason: "existing disks keep the old image until their generation rises",
      lostDisks: [],
    });
  }

  const changes = new Map<Subject, Change>();
  for (const subject of [...after.subjects, ...before.subjects]) {
    const found = findings.get(subject);
    if (found) changes.set(subject, toChange(subject, found, predecessors.get(subject) ?? subject));
  }
  const fates = before.subjects
    .filter((old) => old.controlPlane)
    .map((old) => {
      const subject = successors.get(old) ?? old;
      const change = changes.get(subject);
      const effects = new Set(findings.get(subject)?.map((finding) => finding.effect));
      const bootDisk = old.controlPlane?.bootDisk ?? "";
      const rebuilt = subject !== old && (change?.lostDisks.some((disk) => disk.startsWith(bootDisk)) ?? false);
      return { subject: old, change, effects, rebuilt };
    });
  const clusters = after.subjects
    .filter(({ kind }) => kind === "cluster")
    .flatMap(({ key, formerly }) => [key, ...formerly]);
  warnAboutClusters(fates, new Set(clusters));
  return [...changes.values()];
}
