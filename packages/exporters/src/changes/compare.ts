import { CLUSTER_COSTS } from "../clusters/index.ts";
import type { Plan, PlannedResource, Subject } from "../plan/plan.ts";
import { loadPlatform } from "../platforms/index.ts";
import { type Change, type Cost, EFFECTS, type ResourceCosts } from "./change.ts";
import { type MachineFate, warnAboutCluster } from "./cluster-warnings.ts";
import { differences } from "./differences.ts";
import { markOutages } from "./outages.ts";
import { costOfEdit, type Finding, resourceName } from "./resource-costs.ts";
import { costOfSubject } from "./subject-costs.ts";

const REFUSED: Finding = { effect: "data-loss", reason: "it is protected, so the apply is refused", lostDisks: [] };

/** Triggers, guards and probes only carry out the intents that the other resources state. */
function resourcesOf(plan: Plan): PlannedResource[] {
  return plan.resources.filter(({ type, name }) => type !== "terraform_data" && name !== "probe");
}

function addressesOf(plan: Plan, subject: Subject): string[] {
  const own = resourcesOf(plan).filter(
    (each) => each.mode === "managed" && plan.subjects[each.subject ?? -1] === subject,
  );
  return own.map((each) => each.address);
}

/** Nobody has said what it holds, so no edit to it counts as harmless. */
function unlisted(noun: string): ResourceCosts {
  return { noun, replaced: "unknown", attached: "unknown", removed: "unknown", edits: { "": { effect: "unknown" } } };
}

async function costsFor(plan: Plan): Promise<(resource: PlannedResource) => ResourceCosts> {
  const table = { ...(await loadPlatform(plan.platform)).costs, ...CLUSTER_COSTS };
  return ({ type, name }) => table[`${type}.${name}`] ?? table[type] ?? unlisted(type);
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

/** The design's name for a disk that a cost names by `@DEVICE`. */
function diskName(machine: Subject | undefined, disk: string): string {
  return (disk.startsWith("@") && machine?.diskNames?.[disk]) || disk;
}

function toChange({ kind, key, name, node }: Subject, findings: Finding[], old: Subject): Change {
  const worstFirst = findings.toSorted((a, b) => EFFECTS.indexOf(b.effect) - EFFECTS.indexOf(a.effect));
  return {
    kind,
    key,
    name,
    node,
    effect: worstFirst[0]?.effect ?? "live",
    reasons: [...new Set(worstFirst.map((finding) => finding.reason))].filter((reason) => reason !== ""),
    lostDisks: [...new Set(findings.flatMap((finding) => finding.lostDisks).map((disk) => diskName(old, disk)))],
    warnings: [],
    outage: false,
  };
}

/** True if the findings cost a machine the disk that it booted from. A file's name is its disk's, with an ending. */
function losesBootDisk(machine: Subject, findings: Finding[] = []): boolean {
  const boot = diskName(machine, "@boot");
  const lost = findings.flatMap(({ lostDisks }) => lostDisks.map((disk) => diskName(machine, disk)));
  return lost.some((disk) => disk === boot || disk.replace(/\.\w+$/, "") === boot);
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
  const attachment = (resource: PlannedResource, own: ResourceCosts, added: boolean, reason: string): Finding[] => {
    const { attached = "live" } = own;
    const cost: Cost | null =
      typeof attached === "function" ? attached(resource, added) : attached && { effect: attached };
    return cost ? [{ effect: cost.effect, reason: cost.reason ?? reason, lostDisks: [] }] : [];
  };

  // A machine that keeps none of its resources is not edited, but built anew somewhere else.
  const continued = new Set([...earlier.keys()].map((resource) => subjectIn(after, resource)));
  const relocation = (subject: Subject | undefined): string | null => {
    const old = subject && predecessors.get(subject);
    if (!old || subject.kind !== "machine" || continued.has(subject)) return null;
    const place = before.platform === after.platform ? subject.host : after.platform;
    return `it is built anew on ${place ?? "another host"}, without its disks`;
  };

  const renewed = new Set<string>();
  const moved = new Map([...earlier].map(([next, old]) => [old.address, next.address]));
  const tokens = [...predecessors].filter(([{ token }]) => token);
  const sources = { renewed, moved, inputs: new Map(tokens.map(([next, old]) => [old.token, next.token])) };
  const byAddress = new Map(resources.map((resource) => [resource.address, resource]));
  const nameOf = (address: string): string => {
    const resource = byAddress.get(address);
    return resource ? resourceName(resource, costs(resource)) : address;
  };
  const addition = (resource: PlannedResource, subject: Subject | undefined): Finding[] => {
    const reason = relocation(subject);
    if (reason !== null) return [{ effect: "replace", reason, lostDisks: [] }];
    if (subject && existed.has(predecessors.get(subject) ?? subject)) {
      return attachment(resource, costs(resource), true, `${nameOf(resource.address)} added`);
    }
    return [{ effect: "create", reason: `new ${subject?.kind}`, lostDisks: [] }];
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
      if (edit.renewed && old.protected && resource.protected) note(subject, REFUSED);
    } else {
      note(subject, ...addition(resource, subject));
    }
  }

  const kept = new Set(earlier.values());
  const guarded = new Set(
    resources
      .filter((each) => each.protected && before.platform === after.platform)
      .flatMap(
        (each) =>
          costs(each)
            .disks?.(each)
            .map((disk) => diskName(subjectIn(after, each), disk)) ?? [],
      ),
  );
  for (const resource of oldResources.filter((each) => each.mode === "managed" && !kept.has(each))) {
    const old = subjectIn(before, resource);
    const subject = (old && successors.get(old)) ?? old;
    const lostDisks = oldCosts(resource).disks?.(resource) ?? [];
    const stays = exists.has(subject) && before.platform === after.platform;
    const removal = stays ? `${resourceName(resource, oldCosts(resource))} removed` : `${old?.kind} removed`;
    const reason = relocation(subject) ?? removal;
    if (lostDisks.length > 0) note(subject, { effect: "data-loss", reason, lostDisks });
    else if (stays) note(subject, ...attachment(resource, oldCosts(resource), false, reason));
    else note(subject, { effect: oldCosts(resource).removed ?? "destroy", reason, lostDisks });
    if (resource.protected && lostDisks.some((disk) => guarded.has(diskName(old, disk)))) note(subject, REFUSED);
  }

  const clusters = [...predecessors].filter(([{ kind }]) => kind === "cluster");
  const clusterKey = (key: string): string => clusters.find(([, old]) => old.key === key)?.[0].key ?? key;
  for (const [subject, old] of before.platform === after.platform ? predecessors : []) {
    const rebuilt = losesBootDisk(old, findings.get(subject));
    const managed = (): string[] => [...addressesOf(before, old), ...addressesOf(after, subject)];
    note(subject, ...costOfSubject({ before: old, after: subject, rebuilt, clusterKey, managed }));
  }

  const changes = new Map<Subject, Change>();
  for (const subject of [...after.subjects, ...before.subjects]) {
    const found = findings.get(subject);
    if (found) changes.set(subject, toChange(subject, found, predecessors.get(subject) ?? subject));
  }
  const byHand = new Set(
    resources.filter((each) => costs(each).leavesRestart?.(each)).map((each) => subjectIn(after, each)),
  );
  const fateOf = (old: Subject): MachineFate => {
    const subject = successors.get(old) ?? old;
    return {
      subject: old,
      change: changes.get(subject),
      effects: new Set(findings.get(subject)?.map((finding) => finding.effect)),
      restartsByHand: byHand.has(subject),
      rebuilt: subject !== old && losesBootDisk(old, findings.get(subject)),
      removed: subject === old,
    };
  };
  const controlPlanesOf = (plan: Plan, { key }: Subject): Subject[] =>
    plan.subjects.filter(({ controlPlane }) => controlPlane?.cluster === key);
  for (const [cluster, old] of clusters) {
    const controlPlanes = controlPlanesOf(before, old).map(fateOf);
    warnAboutCluster({ before: old, after: cluster, controlPlanes, size: controlPlanesOf(after, cluster).length });
  }
  markOutages(
    [...predecessors.values()].filter(({ kind }) => kind === "machine").map(fateOf),
    (old) => successors.get(old) ?? old,
    (subject) => addressesOf(after, subject),
  );
  return [...changes.values()];
}
