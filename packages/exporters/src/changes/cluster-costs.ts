import type { Subject } from "../plan/plan.ts";
import type { Effect } from "./change.ts";
import type { Finding } from "./resource-costs.ts";

/** The reason for a restart that Talos makes itself, even where the platform leaves restarts to the operator. */
export const TALOS_REBOOT = "Talos reboots to take the patch";

function* costs(before: Subject, after: Subject, rebuilt: boolean): Generator<[Effect, string]> {
  if (after.upgrade && after.upgrade !== before.upgrade) {
    yield [
      "manual",
      `the apply upgrades nothing: the export's README takes it ${after.upgrade}, one machine at a time`,
    ];
  }
  if (rebuilt || !before.talos || before.talos !== after.talos) return;
  if (before.bootSettings && before.bootSettings !== after.bootSettings) {
    yield ["restart", TALOS_REBOOT];
  }
  if (before.taints !== undefined && after.taints !== undefined && before.taints !== after.taints) {
    yield ["manual", "Kubernetes lets a worker taint itself only as it joins: use kubectl taint"];
  }
  if (before.duringUpgrade && after.duringUpgrade && before.duringUpgrade !== after.duringUpgrade) {
    yield ["unknown", "it is sent the Kubernetes release from before the upgrade: if that is done, record it first"];
  }
  if (before.talosBuild && before.talosBuild !== after.talosBuild) {
    yield [
      "unknown",
      `unless it was never applied, it runs Talos ${before.talosBuild} and is sent a configuration for ${after.talosBuild}`,
    ];
  }
  if (Boolean(before.controlPlane) !== Boolean(after.controlPlane)) {
    yield ["refused", "Talos cannot change its role with the boot disk that it has: raise its generation"];
  }
}

/** What an edit costs a cluster or a member, where no resource's arguments show it. */
export function costOfClusterEdit(pair: { before: Subject; after: Subject; rebuilt: boolean }): Finding[] {
  return Array.from(costs(pair.before, pair.after, pair.rebuilt), ([effect, reason]) => ({
    effect,
    reason,
    lostDisks: [],
  }));
}
