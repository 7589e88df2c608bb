import type { Edit } from "../../edits/edit.ts";
import { formatWords } from "../../resolve/assigned/lines.ts";
import { kubernetesSpan, minorRelease, TALOS } from "../../resolve/cluster/releases.ts";
import { type Upgrade, upgradesOf, usualKubernetes } from "../../resolve/cluster/running.ts";
import type { Versions } from "../../resolve/cluster/state.ts";
import { imageId, suppliedImage, toImageRecord } from "../../resolve/images.ts";
import type { Cluster } from "../../resolve/topology.ts";
import { reassign, set, suggest } from "../support/fixes.ts";
import type { Rule } from "../support/rule.ts";
import type { Scene } from "../support/scene.ts";

function record(scene: Scene, { key, running }: Cluster, versions: Partial<Versions>): Edit {
  const { version, kubernetes } = { ...running, ...versions };
  const words = { ...scene.assigned.clusters.get(key), version, kubernetes: kubernetes ?? undefined };
  return set(["assigned", "clusters", key], formatWords(words));
}

/** Records a Talos cluster as if it had always had the design's versions. */
function startAfresh(scene: Scene, cluster: Cluster): Edit[] {
  const images = new Map<string, string>();
  const disks = scene.membersOf(cluster).flatMap((machine) => {
    const source = suppliedImage(scene.topology, cluster, machine.agent);
    const [boot] = machine.disks;
    if (!source || !boot) return [];
    images.set(imageId(source), formatWords(toImageRecord(source, scene.topology) ?? {}));
    return reassign(scene, machine, ({ disks }) => ({
      disks: disks.map((disk) => (disk.id === boot.id ? { ...disk, images: [imageId(source)] } : disk)),
    }));
  });
  const kubernetes = cluster.kubernetes ?? usualKubernetes(cluster.version);
  return [
    record(scene, cluster, { version: cluster.version, kubernetes }),
    ...[...images].map(([id, line]) => set(["assigned", "images", id], line)),
    ...disks,
  ];
}

/** Why a step cannot be made, or null. */
function obstacle({ running }: Cluster, { product, from, to, step }: Upgrade): string | null {
  if (step === "downgrade") return "That is a downgrade.";
  if (step === "skip") return `That skips a minor version: go to 1.${(minorRelease(from) ?? 0) + 1} first.`;
  const [talos, kubernetes] = [minorRelease(to) ?? Infinity, minorRelease(running.kubernetes) ?? Infinity];
  const [oldest] = kubernetesSpan(talos);
  if (product !== "Talos" || talos > TALOS.newest || kubernetes >= oldest) return null;
  return `That Talos cannot run its Kubernetes ${running.kubernetes}: upgrade Kubernetes to 1.${oldest} first.`;
}

export const clusterUpgrade: Rule = {
  id: "cluster-upgrade",
  severity: "warning",
  explanation:
    "The design names another release than the cluster runs. An apply upgrades nothing, and members keep getting the RKE2 or Kubernetes release that `assigned` records. Follow the export's README, then take the fix that records the new release. A downgrade or a skipped minor version is an error.",
  *check(scene) {
    for (const cluster of scene.topology.clusters) {
      for (const upgrade of upgradesOf(cluster)) {
        const { key, product, from, to } = upgrade;
        const path = ["clusters", cluster.key, key];
        const fault = obstacle(cluster, upgrade);
        const recorded = record(scene, cluster, { [key]: to });
        // A machine's configuration has the form of the release that it was built with, which an older one refuses.
        const isOlderTalos = product === "Talos" && (minorRelease(to) ?? 0) < (minorRelease(from) ?? 0);
        const fresh = cluster.type === "talos" ? startAfresh(scene, cluster) : [recorded];
        yield {
          path,
          severity: fault ? "error" : "warning",
          message: `Cluster ${cluster.key} runs ${product} ${from}, and the design names ${to}. ${fault ?? "An apply upgrades nothing: follow the export's README, then record the upgrade here."}`,
          fixes: [
            { ...suggest(`It is not applied yet: start with ${to}`), edits: fresh },
            ...(isOlderTalos ? [] : [suggest(`It runs ${to} now`, recorded)]),
            suggest(`Stay on ${from}`, set(path, from)),
          ],
        };
      }
    }
  },
};
