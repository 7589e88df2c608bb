import type { Edit } from "../../edits/edit.ts";
import { formatWords } from "../../resolve/assigned/lines.ts";
import { minorRelease } from "../../resolve/cluster/releases.ts";
import { type Upgrade, upgradesOf } from "../../resolve/cluster/running.ts";
import type { Versions } from "../../resolve/cluster/state.ts";
import { imageId, toImageRecord } from "../../resolve/images.ts";
import type { Cluster } from "../../resolve/topology.ts";
import { clusterImage } from "../support/guests.ts";
import { type Rule, type RuleContext, reassign, set, suggest } from "../support/index.ts";

function record(context: RuleContext, { key, running }: Cluster, versions: Partial<Versions>): Edit {
  const { version, kubernetes } = { ...running, ...versions };
  const words = { ...context.assigned.clusters.get(key), version, kubernetes: kubernetes ?? undefined };
  return set(["assigned", "clusters", key], formatWords(words));
}

/** Records a cluster that supplies its image as if it had always had the design's versions. */
function startAfresh(context: RuleContext, cluster: Cluster): Edit[] {
  const images = new Map<string, string>();
  const disks = context.membersOf(cluster).flatMap((machine) => {
    const source = clusterImage(context, machine);
    const [boot] = machine.disks;
    if (!source || !boot) return [];
    images.set(imageId(source), formatWords(toImageRecord(source, context.topology) ?? {}));
    return reassign(context, machine, ({ disks }) => ({
      disks: disks.map((disk) => (disk.id === boot.id ? { ...disk, images: [imageId(source)] } : disk)),
    }));
  });
  const kubernetes = cluster.kubernetes ?? context.typeOf(cluster).usualKubernetes?.(cluster.version) ?? null;
  return [
    record(context, cluster, { version: cluster.version, kubernetes }),
    ...[...images].map(([id, line]) => set(["assigned", "images", id], line)),
    ...disks,
  ];
}

/** Why a step cannot be made, or null. */
function obstacle(context: RuleContext, cluster: Cluster, { key, from, to, step }: Upgrade): string | null {
  if (step === "downgrade") return "That is a downgrade.";
  if (step === "skip") return `That skips a minor version: go to 1.${(minorRelease(from) ?? 0) + 1} first.`;
  return key === "version" ? (context.typeOf(cluster).upgradeObstacle?.(cluster, to) ?? null) : null;
}

export const clusterUpgrade: Rule = {
  id: "cluster-upgrade",
  severity: "warning",
  explanation:
    "The design names another release than the cluster runs. An apply upgrades nothing, and members keep getting the release that `assigned` records. Follow the export's README, then take the fix that records the new release. A downgrade or a skipped minor version is an error.",
  *check(context) {
    for (const cluster of context.topology.clusters) {
      for (const upgrade of upgradesOf(cluster)) {
        const { key, product, from, to } = upgrade;
        const path = ["clusters", cluster.key, key];
        const fault = obstacle(context, cluster, upgrade);
        const hasOwnImage = context.typeOf(cluster).imageExtensions !== undefined;
        const recorded = record(context, cluster, { [key]: to });
        // A machine's configuration has the form of the release that it was built with, which an older one refuses.
        const isOlderImage = hasOwnImage && key === "version" && (minorRelease(to) ?? 0) < (minorRelease(from) ?? 0);
        const fresh = hasOwnImage ? startAfresh(context, cluster) : [recorded];
        yield {
          path,
          severity: fault ? "error" : "warning",
          message: `Cluster ${cluster.key} runs ${product} ${from}, and the design names ${to}. ${fault ?? "An apply upgrades nothing: follow the export's README, then record the upgrade here."}`,
          fixes: [
            { ...suggest(`It is not applied yet: start with ${to}`), edits: fresh },
            ...(isOlderImage ? [] : [suggest(`It runs ${to} now`, recorded)]),
            suggest(`Stay on ${from}`, set(path, from)),
          ],
        };
      }
    }
  },
};
