import type { ClusterRecord } from "../assigned/record.ts";
import type { Cluster, Machine } from "../topology.ts";
import { kubernetesSpan, minorRelease, RKE2_RELEASE, stepBetween } from "./releases.ts";
import type { Versions } from "./state.ts";

/** The Kubernetes release of a Talos cluster that names none: the newest minor that its Talos runs. */
export function usualKubernetes(talos: string | null | undefined): string | null {
  const minor = minorRelease(talos);
  return minor === null ? null : `v1.${kubernetesSpan(minor)[1]}.0`;
}

/** What a cluster runs: what its record says, and for a new one what its design does. */
export function runningVersions(cluster: Cluster, record: ClusterRecord, founder: Machine | undefined): Versions {
  const isTalos = cluster.type === "talos";
  const fits = minorRelease(record.version) !== null && RKE2_RELEASE.test(record.version ?? "") !== isTalos;
  const known = fits ? record : {};
  const built = founder?.disks[0]?.image?.talos?.version ?? cluster.version;
  const kubernetes = minorRelease(known.kubernetes) === null ? null : known.kubernetes;
  return {
    version: known.version ?? cluster.version,
    kubernetes: isTalos ? (kubernetes ?? cluster.kubernetes ?? usualKubernetes(built)) : null,
  };
}

/** A release that the design asks for, and the cluster does not run yet. */
export interface Upgrade {
  key: keyof Versions;
  product: "RKE2" | "Talos" | "Kubernetes";
  from: string;
  to: string;
  step: "upgrade" | "skip" | "downgrade";
}

/** In the order to make them. */
export function upgradesOf(cluster: Cluster): Upgrade[] {
  return (["version", "kubernetes"] as const).flatMap((key): Upgrade[] => {
    const [from, to] = [cluster.running[key], cluster[key]];
    const step = stepBetween(from, to);
    const product = key === "kubernetes" ? "Kubernetes" : cluster.type === "talos" ? "Talos" : "RKE2";
    return step && from && to ? [{ key, product, from, to, step }] : [];
  });
}

/** The Talos release that a member runs. One that was built during an upgrade is ahead of its cluster. */
export function runningTalos({ running }: Cluster, machine: Machine): string | null {
  const built = machine.disks[0]?.image?.talos?.version ?? null;
  return stepBetween(running.version, built) === "upgrade" ? built : running.version;
}
