import { clusterRanges, replaceRange } from "../support/cluster-ranges.ts";
import { settingPath } from "../support/cluster-settings.ts";
import { counted, type Rule } from "../support/index.ts";

export const clusterRangeSmall: Rule = {
  id: "cluster-range-small",
  severity: "error",
  explanation: "Each member takes a subnet of the pod range, a /24 in IPv4, and the range has too few.",
  *check(context) {
    for (const cluster of context.topology.clusters) {
      const members = cluster.controlPlanes.length + cluster.workers.length;
      for (const range of clusterRanges(cluster)) {
        const { family, prefix } = range.cidr;
        const mask = cluster.nodeMasks[family];
        if (range.list !== "pods" || mask === null || mask < prefix || 2 ** (mask - prefix) >= members) continue;
        yield {
          path: settingPath(context, cluster, "pods"),
          message: `The pod range ${range.text} of cluster ${cluster.key} holds ${counted(2 ** (mask - prefix), "subnet")} of /${mask}, and its ${members} members need one each.`,
          fixes: replaceRange(
            context,
            cluster,
            range,
            Math.min(family === "ipv6" ? 56 : 16, mask - Math.ceil(Math.log2(members))),
          ),
        };
      }
    }
  },
};
