import type { Subject } from "../plan/plan.ts";
import type { Effect } from "./change.ts";
import type { Finding } from "./resource-costs.ts";

function* costs(before: Subject, after: Subject, rebuilt: boolean): Generator<[Effect, string]> {
  if (after.upgrade && after.upgrade !== before.upgrade) {
    yield [
      "manual",
      `the apply upgrades nothing: the export's README takes it ${after.upgrade}, one machine at a time`,
    ];
  }
  if (rebuilt || !before.talos || before.talos !== after.talos) return;
  if (before.bootSettings && before.bootSettings !== after.bootSettings) {
    yield ["restart", "Talos reboots to take the patch"];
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
