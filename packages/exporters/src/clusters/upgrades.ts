import { type Cluster, upgradesOf } from "@topoform/model";

/** The upgrade that a design asks for: "from Kubernetes v1.34.2 to v1.35.4". */
export function describeUpgrade(cluster: Cluster): string | undefined {
  const steps = upgradesOf(cluster).map(({ product, from, to }) => `from ${product} ${from} to ${to}`);
  return steps.join(" and ") || undefined;
}

export const RECORD_UPGRADE =
  "Then record the upgrade, and export again: take the fix “It runs … now” in the designer, or change the version on the " +
  "cluster's line under `assigned.clusters`. Until then, machines are given the release that the cluster ran before.";
