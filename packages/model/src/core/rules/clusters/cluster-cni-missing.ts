import { settingPath } from "../support/cluster-settings.ts";
import { type Rule, remove, suggest } from "../support/index.ts";

export const clusterCniMissing: Rule = {
  id: "cluster-cni-missing",
  severity: "warning",
  explanation:
    "A cluster has `cni: none` and no Calico add-on, so its nodes stay NotReady until you install a network plug-in yourself.",
  *check(context) {
    for (const cluster of context.topology.clusters) {
      const { key, cni, addons } = cluster;
      if (cni !== "none" || addons.calico !== null) continue;
      const path = settingPath(context, cluster, "cni");
      yield {
        path,
        message: `Cluster ${key} has cni: none and no add-on that provides one, so its nodes will stay NotReady.`,
        fixes: [suggest("Use the distribution's own", remove(path))],
        unless: [["clusters", key, "addons"]],
      };
    }
  },
};
