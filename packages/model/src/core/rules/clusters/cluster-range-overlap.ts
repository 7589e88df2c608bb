import { overlaps } from "../../net/range.ts";
import { states } from "../../resolve/specs.ts";
import { clusterRanges, replaceRange } from "../support/cluster-ranges.ts";
import { settingPath } from "../support/cluster-settings.ts";
import type { Rule } from "../support/rule.ts";
import { listed } from "../support/words.ts";

export const clusterRangeOverlap: Rule = {
  id: "cluster-range-overlap",
  severity: "error",
  explanation:
    "A cluster's pod range, its service range and the networks of its members overlap, so traffic for one would go to another. The distribution's default ranges count: Talos takes 10.244.0.0/16 and 10.96.0.0/12, RKE2 10.42.0.0/16 and 10.43.0.0/16.",
  *check(scene) {
    for (const cluster of scene.topology.clusters) {
      const networks = new Set([cluster.network]);
      for (const { machine } of scene.kinds)
        if (machine.cluster?.key === cluster.key) for (const nic of machine.interfaces) networks.add(nic.network);
      const views = scene.addressing.views.filter(({ network }) => networks.has(network.key));
      const ranges = clusterRanges(cluster);
      for (const range of ranges) {
        const rivals = [
          ...ranges
            .filter((other) => range.list === "services" && other.list === "pods" && overlaps(other.cidr, range.cidr))
            .map(({ text }) => `its pod range ${text}`),
          ...views
            .filter(({ plot }) => overlaps(plot.cidr, range.cidr))
            .map(({ network, plot }) => `network ${network.key} (${plot.subnet.cidr})`),
        ];
        if (rivals.length === 0) continue;
        const path = settingPath(scene, cluster, range.list);
        const kind = `${states(scene.design, path) ? "" : "default "}${range.list === "pods" ? "pod" : "service"}`;
        yield {
          path,
          message: `The ${kind} range ${range.text} of cluster ${cluster.key} overlaps ${listed(rivals)}.`,
          fixes: replaceRange(scene, cluster, range, Math.max(range.cidr.prefix, 16)),
          unless: [path, ["clusters", cluster.key, "type"]],
        };
      }
    }
  },
};
