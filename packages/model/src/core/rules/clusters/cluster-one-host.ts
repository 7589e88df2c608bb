import { hasHosts } from "../../design/schema/schema.ts";
import { groupBy } from "../../resolve/maps.ts";
import type { Machine } from "../../resolve/topology.ts";
import type { Rule } from "../support/index.ts";
import { moveMachines } from "../support/moves.ts";

export const clusterOneHost: Rule = {
  id: "cluster-one-host",
  severity: "warning",
  on: hasHosts,
  explanation:
    "The design has several hosts, yet losing one of them loses etcd's majority and stops the cluster. Surviving a host takes three control planes on three hosts.",
  *check(context) {
    if (context.hosts.size < 2) return;
    for (const { key, controlPlanes } of context.topology.clusters) {
      const all = context.machinesOf(controlPlanes);
      const [[host, machines = []] = [], [, runnersUp = []] = []] = [...groupBy(all, (machine) => machine.host)].sort(
        (a, b) => b[1].length - a[1].length,
      );
      if (host === undefined || all.length - machines.length > all.length / 2) continue;
      const share =
        all.length === 1
          ? "the only control plane"
          : `${machines.length === all.length ? "all" : `${machines.length} of the`} ${all.length} control planes`;
      const survives = (moved: Machine[]): boolean =>
        Math.max(1, machines.length - moved.length, runnersUp.length) < all.length / 2;
      yield {
        path: ["clusters", key],
        message: `Host ${host} has ${share} of cluster ${key}, so losing it stops the cluster.`,
        machines,
        fixes: moveMachines(context, machines.slice(1).reverse(), survives, all),
      };
    }
  },
};
