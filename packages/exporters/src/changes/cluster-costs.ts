import type { Subject } from "../plan/plan.ts";
import type { Finding } from "./resource-costs.ts";

/** What an edit costs a cluster or a member, where no resource's arguments show it. */
export function costOfClusterEdit({
  before,
  after,
  rebuilt,
}: {
  before: Subject;
  after: Subject;
  rebuilt: boolean;
}): Finding[] {
  const findings: Finding[] = [];
  if (after.upgrade && after.upgrade !== before.upgrade) {
    const reason = `the apply upgrades nothing: the export's README takes it ${after.upgrade}, one machine at a time`;
    findings.push({ effect: "manual", reason, lostDisks: [] });
  }
  if (!rebuilt && before.bootSettings && after.bootSettings && before.bootSettings !== after.bootSettings) {
    findings.push({ effect: "restart", reason: "Talos reboots to take the patch", lostDisks: [] });
  }
  return findings;
}
