import type { Plan, Subject } from "../plan/plan.ts";
import { type Change, EFFECTS } from "./change.ts";
import { type MachineFate, warnAboutCluster } from "./cluster-warnings.ts";
import { differences } from "./differences.ts";
import { markOutages } from "./outages.ts";
import { type Pairing, type Part, pairPlans, type Side } from "./pairing.ts";
import { costOfEdit, type Finding, resourceName } from "./resource-costs.ts";
import { costOfSubject } from "./subject-costs.ts";

const REFUSED: Finding = { effect: "data-loss", reason: "it is protected, so the apply is refused", lostDisks: [] };

const TAKEN_OVER: Finding = { effect: "live", reason: "it is taken over as it runs", lostDisks: [] };
const UNRECORDED: Finding = {
  effect: "unknown",
  reason: "it was edited after its import, and no export or state here tells what runs: export it as imported first",
  lostDisks: [],
};

/** What has been found about each thing: by its new self, unless it is removed. */
class Findings extends Map<Subject | undefined, Finding[]> {
  note(subject: Subject | undefined, ...found: Finding[]): void {
    if (found.length > 0) this.set(subject, [...(this.get(subject) ?? []), ...found]);
  }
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
    effect: worstFirst[0]?.effect ?? "unknown",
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

/** What it costs to add a resource to a thing that stays, or to take one from it. */
function attachment({ resource, costs: { attached = "live" } }: Part, added: boolean, reason: string): Finding[] {
  const cost = typeof attached === "function" ? attached(resource, added) : attached && { effect: attached, reason };
  return cost ? [{ effect: cost.effect, reason: cost.reason ?? reason, lostDisks: [] }] : [];
}

/** A machine that keeps none of its resources is not edited, but built anew somewhere else. Gives the words for each. */
function relocations({ before, after, earlier, predecessors }: Pairing): Map<Subject | undefined, string> {
  const continued = new Set([...earlier.keys()].map(({ subject }) => subject));
  const machines = [...predecessors.keys()].filter((subject) => subject.kind === "machine" && !continued.has(subject));
  return new Map(
    machines.map((machine) => {
      const place = before.platform === after.platform ? machine.host : after.platform;
      return [machine, `it is built anew on ${place ?? "another host"}, without its disks`];
    }),
  );
}

function noteAdditionsAndEdits(pairing: Pairing, findings: Findings): void {
  const { before, after, earlier, predecessors } = pairing;
  const relocated = relocations(pairing);
  const renewed = new Set<string>();
  const moved = new Map([...earlier].map(([next, old]) => [old.resource.address, next.resource.address]));
  const tokens = [...predecessors].filter(([{ token }]) => token);
  const sources = { renewed, moved, inputs: new Map(tokens.map(([next, old]) => [old.token, next.token])) };
  const names = new Map(after.parts.map(({ resource, costs }) => [resource.address, resourceName(resource, costs)]));
  const nameOf = (address: string): string => names.get(address) ?? address;
  const addition = (part: Part): Finding[] => {
    const { subject, resource } = part;
    if (resource.adopted) return [subject?.editedSinceImport ? UNRECORDED : TAKEN_OVER];
    const reason = relocated.get(subject);
    if (reason) return [{ effect: "replace", reason, lostDisks: [] }];
    const existed = subject && before.addresses.has(predecessors.get(subject) ?? subject);
    if (existed) return attachment(part, true, `${nameOf(resource.address)} added`);
    return [{ effect: "create", reason: `new ${subject?.kind}`, lostDisks: [] }];
  };
  for (const part of after.parts) {
    const { resource, costs, subject } = part;
    const old = earlier.get(part)?.resource;
    if (resource.mode === "data") {
      if (old && differences(old.values, resource.values, sources).length > 0) renewed.add(resource.address);
    } else if (old) {
      const edit = costOfEdit({ before: old, after: resource, costs, subject: subject?.name ?? "", sources, nameOf });
      if (edit.renewed) renewed.add(resource.address);
      findings.note(subject, ...edit.findings);
      if (edit.renewed && old.protected && resource.protected) findings.note(subject, REFUSED);
    } else {
      findings.note(subject, ...addition(part));
    }
  }
}

function noteRemovals(pairing: Pairing, findings: Findings): void {
  const { before, after, earlier, successors } = pairing;
  const samePlatform = before.platform === after.platform;
  const relocated = relocations(pairing);
  const kept = new Set(earlier.values());
  const protectedDisks = ({ resource, costs, subject }: Part): string[] =>
    resource.protected ? (costs.disks?.(resource) ?? []).map((disk) => diskName(subject, disk)) : [];
  const guarded = new Set(samePlatform ? after.parts.flatMap(protectedDisks) : []);
  for (const part of before.parts.filter((each) => each.resource.mode === "managed" && !kept.has(each))) {
    const { resource, costs, subject: old } = part;
    const subject = (old && successors.get(old)) ?? old;
    const lostDisks = costs.disks?.(resource) ?? [];
    const stays = samePlatform && after.addresses.has(subject);
    const reason = relocated.get(subject) ?? `${stays ? resourceName(resource, costs) : old?.kind} removed`;
    if (lostDisks.length > 0) findings.note(subject, { effect: "data-loss", reason, lostDisks });
    else if (stays) findings.note(subject, ...attachment(part, false, reason));
    else findings.note(subject, { effect: costs.removed ?? "destroy", reason, lostDisks });
    if (protectedDisks(part).some((disk) => guarded.has(disk))) findings.note(subject, REFUSED);
  }
}

function noteSubjects({ before, after, predecessors }: Pairing, findings: Findings): void {
  const clusters = [...predecessors].filter(([{ kind }]) => kind === "cluster");
  const clusterKey = (key: string): string => clusters.find(([, old]) => old.key === key)?.[0].key ?? key;
  for (const [subject, old] of predecessors) {
    const rebuilt = losesBootDisk(old, findings.get(subject));
    const managed = [...(before.addresses.get(old) ?? []), ...(after.addresses.get(subject) ?? [])];
    findings.note(subject, ...costOfSubject({ before: old, after: subject, rebuilt, clusterKey, managed }));
  }
}

function warnAboutClusters(pairing: Pairing, findings: Findings, changes: Map<Subject, Change>): void {
  const { before, after, predecessors, successors } = pairing;
  const byHand = new Set(
    after.parts.filter(({ costs, resource }) => costs.leavesRestart?.(resource)).map(({ subject }) => subject),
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
  const controlPlanesOf = ({ subjects }: Side, { key }: Subject): Subject[] =>
    subjects.filter(({ controlPlane }) => controlPlane?.cluster === key);
  for (const [cluster, old] of [...predecessors].filter(([{ kind }]) => kind === "cluster")) {
    const controlPlanes = controlPlanesOf(before, old).map(fateOf);
    warnAboutCluster({ before: old, after: cluster, controlPlanes, successors: controlPlanesOf(after, cluster) });
  }
  markOutages(
    [...predecessors.values()].filter(({ kind }) => kind === "machine").map(fateOf),
    (old) => successors.get(old) ?? old,
    (subject) => after.addresses.get(subject) ?? [],
  );
}

/** What applying `after` over `before` does: one change for each thing that it affects, with the worst effect. */
export async function comparePlans(before: Plan, after: Plan): Promise<Change[]> {
  const pairing = await pairPlans(before, after);
  const findings = new Findings();
  noteAdditionsAndEdits(pairing, findings);
  noteRemovals(pairing, findings);
  if (before.platform === after.platform) noteSubjects(pairing, findings);
  const changes = new Map<Subject, Change>();
  for (const subject of [...after.subjects, ...before.subjects]) {
    const found = findings.get(subject);
    if (found) changes.set(subject, toChange(subject, found, pairing.predecessors.get(subject) ?? subject));
  }
  warnAboutClusters(pairing, findings, changes);
  return [...changes.values()];
}
