import type { Cluster, Machine } from "../../core/resolve/topology.ts";
import { type OverrideFault, overrideFindings, overridePath } from "../../core/rules/support/cluster-settings.ts";
import type { Finding, RuleContext, RuleExtension } from "../../core/rules/support/index.ts";
import { quoted, set, suggest } from "../../core/rules/support/index.ts";
import type { ClusterType } from "../../core/values.ts";

function* configFaults(context: RuleContext, cluster: Cluster, machine: Machine): Generator<OverrideFault> {
  const { places, statedAt } = context.typeOf(cluster);
  for (const place of [places.pods, places.services, places.cni].flatMap((each) => each ?? [])) {
    for (const override of statedAt(cluster, machine.cluster, `${place}+`)) {
      const says = `an addition to ${place}, which cannot be checked. State the whole value as ${place}`;
      yield { machine, path: overridePath(context, cluster, machine, override), says };
    }
  }
  for (const override of machine.id === cluster.controlPlanes[0] ? statedAt(cluster, machine.cluster, "server") : []) {
    const says = `a server for ${machine.name} to join, so no machine founds the cluster. State it on the other nodes`;
    // On its own node, it makes the whole cluster part of one that exists elsewhere.
    if (!override.ofMember) yield { machine, path: overridePath(context, cluster, machine, override), says };
  }
}

function* versionFaults(context: RuleContext, cluster: Cluster, firstBuild: string): Generator<Finding> {
  const { key, version } = cluster;
  const { label, versions, isRelease } = context.typeOf(cluster);
  if (version === null || isRelease(version)) return;
  const path = ["clusters", key, "version"];
  const meant = /^v?(\d+\.\d+\.\d+)$/.exec(version)?.[1];
  yield {
    path,
    message: `Cluster ${key} has the version ${quoted(version)}; ${label} releases look like ${versions.version}.`,
    fixes: meant ? [suggest(`Use v${meant}+${firstBuild}`, set(path, `v${meant}+${firstBuild}`))] : [],
    unless: [path, ["clusters", key, "type"]],
  };
}

/** The checks that Rancher's distributions share. `firstBuild` ends the first release of each Kubernetes version. */
export function rancherRules(type: ClusterType, firstBuild: string): RuleExtension[] {
  const clustersIn = ({ topology }: RuleContext): Cluster[] =>
    topology.clusters.filter((cluster) => cluster.type === type);
  return [
    {
      extends: "cluster-version",
      check: (context) => clustersIn(context).flatMap((cluster) => [...versionFaults(context, cluster, firstBuild)]),
    },
    {
      extends: "cluster-override",
      check: (context) =>
        clustersIn(context).flatMap((cluster) =>
          overrideFindings(
            cluster,
            context.membersOf(cluster).flatMap((machine) => [...configFaults(context, cluster, machine)]),
          ),
        ),
    },
  ];
}
