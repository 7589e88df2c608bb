import { freeSubnet } from "../../net/free-subnet.ts";
import { type Cidr, parseCidr } from "../../net/range.ts";
import type { Fix } from "../../problem.ts";
import { rangesInUse } from "../../resolve/networks.ts";
import type { Cluster } from "../../resolve/topology.ts";
import { setRanges } from "./cluster-settings.ts";
import type { RuleContext } from "./context.ts";
import { suggest } from "./fixes.ts";

/** A pod or service range of a cluster. */
export interface ClusterRange {
  list: "pods" | "services";
  position: number;
  text: string;
  cidr: Cidr;
}

/** A cluster's pod ranges, then its service ranges. */
export function clusterRanges(cluster: Cluster): ClusterRange[] {
  return (["pods", "services"] as const).flatMap((list) =>
    cluster[list].flatMap((text, position) => {
      const cidr = parseCidr(text);
      return cidr ? { list, position, text, cidr } : [];
    }),
  );
}

/** A fix that replaces a cluster's range by a free one with this prefix length. */
export function replaceRange(
  context: RuleContext,
  cluster: Cluster,
  { list, position, text, cidr }: ClusterRange,
  prefix: number,
): Fix[] {
  const others = rangesInUse(context.topology);
  others.splice(others.lastIndexOf(text), 1);
  const free = freeSubnet(others, { family: cidr.family, prefix });
  return free
    ? [suggest(`Use ${free} for ${list}`, setRanges(context, cluster, list, cluster[list].with(position, free)))]
    : [];
}
