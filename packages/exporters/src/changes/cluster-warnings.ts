import { CLUSTER_EXPORTERS } from "../clusters/index.ts";
import type { Subject } from "../plan/plan.ts";
import { type Change, type Effect, isAtLeast } from "./change.ts";
import { restartsItself } from "./cluster-costs.ts";

const TAKES_DOWN: ReadonlySet<Effect> = new Set(["restart", "replace", "destroy", "data-loss"]);

/** What an edit does to one control plane. */
export interface MachineFate {
  /** As it was before the edit. */
  subject: Subject;
  change: Change | undefined;
  /** It goes down, even if a worse effect such as a manual step hides that. */
  effects: ReadonlySet<Effect>;
  /** The apply leaves its restarts to the operator. */
  restartsByHand: boolean;
  /** It is there afterwards, with a new boot disk. */
  rebuilt: boolean;
  removed: boolean;
}

/** A cluster that is there before and after an edit. */
export interface ClusterFate {
  before: Subject;
  after: Subject;
  controlPlanes: MachineFate[];
  /** Those that it has afterwards. */
  successors: Subject[];
}

function warn(fates: MachineFate[], warning: string): void {
  for (const { change } of fates) change?.warnings.push(warning);
}

/** For an edit that applies without an error and may break the cluster: it stops an export as data loss does. */
function stop(
  fates: MachineFate[],
  warning: string,
  reason = "the cluster's network changes under its running pods",
): void {
  if (fates.every((fate) => fate.rebuilt || fate.removed)) return;
  warn(fates, warning);
  for (const { change } of fates) {
    if (!change || isAtLeast(change.effect, "unknown")) continue;
    change.effect = "unknown";
    change.reasons.unshift(reason);
  }
}

function warnOfOutage({ after: { key }, controlPlanes: all }: ClusterFate): void {
  const down = all.filter((fate) => [...fate.effects].some((effect) => TAKES_DOWN.has(effect)));
  if (down.length * 2 < all.length) return;
  const some =
    down.length === all.length ? "the whole control plane" : `${down.length} of the ${all.length} control planes`;
  const which = `${all.length === 1 ? "the only control plane" : some} of cluster ${key}`;
  const waits = (fate: MachineFate): boolean =>
    fate.restartsByHand &&
    !restartsItself(fate.change) &&
    [...fate.effects].every((effect) => effect === "restart" || !TAKES_DOWN.has(effect));
  if (down.every(waits)) {
    const advice = all.length > 2 ? "Restart one machine at a time, or its API stops." : "Its API stops meanwhile.";
    warn(down, `This needs a restart of ${which}, which the apply leaves to you. ${advice}`);
  } else {
    warn(down, `This takes down ${which}${down.length > 1 ? " at once" : ""}, so its API stops.`);
  }
}

function warnOfRebuilds({ after: { key }, controlPlanes: all, successors }: ClusterFate): void {
  const type = all[0]?.subject.controlPlane?.type;
  if (!all.every((fate) => fate.rebuilt || fate.removed)) return;
  const advice = type && CLUSTER_EXPORTERS[type].recovery?.(all.length, successors.length);
  const loss = `No control plane of cluster ${key} keeps its disk, so everything that Kubernetes holds is lost.`;
  warn(all, advice ? `${loss} ${advice}` : loss);
}

function warnOfRanges({ before, after, controlPlanes }: ClusterFate): void {
  if (before.ranges === undefined || before.ranges === after.ranges) return;
  stop(
    controlPlanes,
    `Cluster ${after.key} cannot change its pod or service ranges while it runs: machines that get the new ones stop working with it.`,
  );
}

function warnOfPlugin({ before, after, controlPlanes }: ClusterFate): void {
  if (before.cni === undefined || before.cni === after.cni) return;
  stop(
    controlPlanes,
    `Cluster ${after.key} cannot change its network plug-in from ${before.cni} to ${after.cni} while it runs: nothing removes the old one, and pods lose their network.`,
  );
}

function warnOfType({ after, controlPlanes, successors }: ClusterFate): void {
  const [from, to] = [controlPlanes[0]?.subject, successors[0]].map((subject) => subject?.controlPlane?.type);
  if (!from || !to || from === to) return;
  stop(
    controlPlanes,
    `Cluster ${after.key} cannot change from ${from} to ${to} while it runs: nothing removes the old one, or carries its data over. Raise its members' generation to build it anew.`,
    "another distribution would be installed beside the running one",
  );
}

/** Adds the dangers to a cluster to the changes of its control planes. */
export function warnAboutCluster(cluster: ClusterFate): void {
  if (cluster.controlPlanes.length === 0) return;
  warnOfOutage(cluster);
  warnOfRebuilds(cluster);
  warnOfRanges(cluster);
  warnOfPlugin(cluster);
  warnOfType(cluster);
}
