import type { Subject } from "../plan/plan.ts";
import type { Effect } from "./change.ts";
import { costOfClusterEdit } from "./cluster-costs.ts";
import type { Finding } from "./resource-costs.ts";

/** One thing of the design before and after an edit. */
export interface SubjectPair {
  before: Subject;
  after: Subject;
  /** Its boot disk is built anew. */
  rebuilt: boolean;
  /** Today's key for a cluster's earlier one. */
  clusterKey(key: string): string;
  /** The addresses of the resources that manage it, before or after. */
  managed: string[];
}

function finding(effect: Effect, reason: string): Finding[] {
  return [{ effect, reason, lostDisks: [] }];
}

function newImage({ before, after }: SubjectPair): Finding[] {
  if (before.revision === undefined || after.revision === undefined || before.revision === after.revision) return [];
  return finding("new-only", "existing disks keep the old image until their generation rises");
}

/** A provider that does not find a resource drops it from the state, and no plan calls that a loss. */
function newConnection({ before, after, rebuilt }: SubjectPair): Finding[] {
  if (rebuilt || !before.connection || !after.connection || before.connection === after.connection) return [];
  return finding(
    "manual",
    `it is now sought at ${after.connection}, not ${before.connection}: unless it is there, the apply builds an empty one and leaves its disks behind, so check that the plan creates nothing`,
  );
}

function newToken({ before, after }: SubjectPair): Finding[] {
  if (!before.token || !after.token || before.token === after.token) return [];
  return finding(
    "new-only",
    `the input ${before.token} is now ${after.token}: give it the same value, or new machines cannot join`,
  );
}

function newOwner({ before, after, managed }: SubjectPair): Finding[] {
  if (before.name !== after.name || Boolean(before.existing) === Boolean(after.existing)) return [];
  const addresses = managed.map((address) => `'${address}'`);
  if (addresses.length === 0) return [];
  return finding(
    "manual",
    after.existing
      ? `it is now marked existing, yet the apply would destroy it: first run tofu state rm ${addresses.join(" ")}`
      : `it exists already, so the apply would fail or make a second one: first run tofu import ${addresses[0]} ID`,
  );
}

function unmanagedEdits({ before, after }: SubjectPair): Finding[] {
  return Object.entries(after.unmanaged ?? {}).flatMap(([name, hash]) =>
    (before.unmanaged?.[name] ?? hash) === hash
      ? []
      : finding("manual", `it is adopted, so no apply changes its ${name}: make that change by hand`),
  );
}

/** What an edit costs that no resource's arguments show. */
export function costOfSubject(pair: SubjectPair): Finding[] {
  return [newImage, newConnection, newToken, newOwner, unmanagedEdits, costOfClusterEdit].flatMap((cost) => cost(pair));
}
