import { overlaps } from "../../net/range.ts";
import { states } from "../../resolve/specs.ts";
import { clusterRanges, replaceRange } from "../support/cluster-ranges.ts";
import { settingPath } from "../support/cluster-settings.ts";
import { listed, type Rule } from "../support/index.ts";

export const clusterRangeOverlap: Rule = {
  id: "cluster-range-overlap",
  severity: "error",
  explanation:
    "A cluster's pod range, its service range and the networks of its members overlap, so traffic for one would go to another. The distribution's default ranges count.",
  *check(context) {
    for (const cluster of context.topology.clusters) {
      const joined = context.membersOf(cluster).flatMap(({ interfaces }) => interfaces.map((nic) => nic.network));
      const networks = new Set([cluster.network, ...joined]);
      const views = context.addressing.views.filter(({ network }) => networks.has(network.key));
      const ranges = clusterRanges(cluster);
      for (const range of ranges) {
        const rivals = [
          ...ranges
            .filter((other) => range.list === "services" && other.list === "pods" && overlaps(other.cidr, range.cidr))
            .map(({ text }) => `its pod range ${text}`),
          ...views
            .filter(({ parsed }) => overlaps(parsed.cidr, range.cidr))
            .map(({ network, parsed }) => `network ${network.key} (${parsed.subnet.cidr})`),
        ];
        if (rivals.length === 0) continue;
        const path = settingPath(context, cluster, range.list);
        const kind = `${states(context.design, path) ? "" : "default "}${range.list === "pods" ? "pod" : "service"}`;
        yield {
          path,
          message: `The ${kind} range ${range.text} of cluster ${cluster.key} overlaps ${listed(rivals)}.`,
          fixes: replaceRange(context, cluster, range, Math.max(range.cidr.prefix, 16)),
          unless: [path, ["clusters", cluster.key, "type"]],
        };
      }
    }
  },
};
