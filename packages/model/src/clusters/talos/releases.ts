import { minorRelease, stepBetween } from "../../core/resolve/cluster/releases.ts";
import type { Cluster, Machine } from "../../core/resolve/topology.ts";

export const VERSIONS = { version: "1.12.11", kubernetes: "v1.35.4" };

/** The Talos 1.x releases that the export knows. Each runs six Kubernetes minors, up to its own plus 23. */
export const TALOS = { oldest: 8, newest: 13, kubernetesAhead: 23, kubernetesSpan: 6 } as const;

/** The oldest and newest Kubernetes minors that a Talos minor runs. */
export function kubernetesSpan(talosMinor: number): [oldest: number, newest: number] {
  const newest = talosMinor + TALOS.kubernetesAhead;
  return [newest - TALOS.kubernetesSpan + 1, newest];
}

/** The Kubernetes release of a cluster that names none: the newest minor that its Talos runs. */
export function usualKubernetes(talos: string | null): string | null {
  const minor = minorRelease(talos);
  return minor === null ? null : `v1.${kubernetesSpan(minor)[1]}.0`;
}

export function upgradeObstacle({ running }: Cluster, to: string): string | null {
  const [talos, kubernetes] = [minorRelease(to) ?? Infinity, minorRelease(running.kubernetes) ?? Infinity];
  const [oldest] = kubernetesSpan(talos);
  if (talos > TALOS.newest || kubernetes >= oldest) return null;
  return `That Talos cannot run its Kubernetes ${running.kubernetes}: upgrade Kubernetes to 1.${oldest} first.`;
}

/** The release that a member runs. One that was built during an upgrade is ahead of its cluster. */
export function runningTalos({ running }: Cluster, machine: Machine): string | null {
  const built = machine.disks[0]?.image?.release?.version ?? null;
  return stepBetween(running.version, built) === "upgrade" ? built : running.version;
}
