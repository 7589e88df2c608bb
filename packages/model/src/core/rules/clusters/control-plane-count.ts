import { type Rule, set, suggest } from "../support/index.ts";

export const controlPlaneCount: Rule = {
  id: "control-plane-count",
  severity: "error",
  explanation:
    "A cluster has no control plane. An even number is a warning: etcd needs a majority, so four survive no more failures than three, and two none at all.",
  *check(context) {
    for (const cluster of context.topology.clusters) {
      const count = cluster.controlPlanes.length;
      const path = ["clusters", cluster.key];
      const machines = context.machinesOf(cluster.controlPlanes);
      const last = machines.at(-1);
      if (!last) {
        const [worker] = context.machinesOf(cluster.workers);
        yield {
          path,
          message: `Cluster ${cluster.key} has no control plane. Give a node cluster: ${cluster.key} and role: control-plane.`,
          fixes: worker
            ? [
                suggest(
                  `Make node ${worker.node} the control plane`,
                  set(["nodes", worker.node, "role"], "control-plane"),
                ),
              ]
            : [],
          unless: [
            ["defaults", "node"],
            ...context.topology.nodes.flatMap(({ key }) =>
              ["cluster", "role", "count"].map((setting) => ["nodes", key, setting]),
            ),
          ],
        };
      } else if (count % 2 === 0) {
        const grown = context.siblingsOf(last).length + 1;
        yield {
          path,
          severity: "warning",
          message: `Cluster ${cluster.key} has ${count} control planes, which survive no more failures than ${count - 1}. Use an odd number.`,
          machines,
          fixes: context.specOf(last).override?.role
            ? []
            : [suggest(`Add one to ${last.node}`, set(["nodes", last.node, "count"], grown))],
        };
      }
    }
  },
};
