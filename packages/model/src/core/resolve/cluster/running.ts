import type { ClusterTraits } from "../../cluster-traits.ts";
import type { ClusterRecord } from "../assigned/record.ts";
import type { Cluster, Machine } from "../topology.ts";
import { minorRelease, stepBetween } from "./releases.ts";
import type { Versions } from "./state.ts";

/** What a cluster runs: what its record says, and for a new one what its design does. */
export function runningVersions(
  type: ClusterTraits,
  cluster: Cluster,
  record: ClusterRecord,
  founder: Machine | undefined,
): Versions {
  const known = type.isRelease(record.version ?? "") ? record : {};
  const built = founder?.disks[0]?.image?.release?.version ?? cluster.version;
  const kubernetes = minorRelease(known.kubernetes) === null ? null : known.kubernetes;
  return {
    version: known.version ?? cluster.version,
    kubernetes: type.usualKubernetes ? (kubernetes ?? cluster.kubernetes ?? type.usualKubernetes(built)) : null,
  };
}

/** A release that the design asks for, and the cluster does not run yet. */
export interface Upgrade {
  key: keyof Versions;
  /** The distribution, or Kubernetes. */
  product: string;
  from: string;
  to: string;
  step: "upgrade" | "skip" | "downgrade";
}

/** In the order to make them. */
export function upgradesOf(cluster: Cluster): Upgrade[] {
  return (["version", "kubernetes"] as const).flatMap((key): Upgrade[] => {
    const [from, to] = [cluster.running[key], cluster[key]];
    const step = stepBetween(from, to);
    const product = key === "kubernetes" ? "Kubernetes" : cluster.distribution;
    return step && from && to ? [{ key, product, from, to, step }] : [];
  });
}
