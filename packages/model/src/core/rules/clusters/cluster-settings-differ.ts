import type { ClusterTraits } from "../../cluster-traits.ts";
import { finalItems } from "../../resolve/cluster/overrides.ts";
import type { Cluster, Machine } from "../../resolve/topology.ts";
import { overridePath } from "../support/cluster-settings.ts";
import { byPlace, named, type Rule, remove, suggest } from "../support/index.ts";

/** The places that all control planes must agree on, each with what a member has that is told nothing there. */
function sharedPlaces(type: ClusterTraits, cluster: Cluster): [place: string, usual: string][] {
  const own = (["pods", "services", "cni"] as const).flatMap((setting) =>
    (type.places[setting] ?? []).map((place): [string, string] => [
      place,
      [cluster.written[setting] ?? []].flat().join(),
    ]),
  );
  return [...own, ...Object.entries(type.sharedSettings(cluster))];
}

export const clusterSettingsDiffer: Rule = {
  id: "cluster-settings-differ",
  severity: "error",
  explanation:
    "A node's `config` or `patches` give some control planes another value than the rest for a setting that is the whole cluster's: its ranges, plug-in, DNS address or domain, or tokens. Such a server may be refused when it joins. State the setting on the cluster.",
  *check(context) {
    for (const cluster of context.topology.clusters) {
      const [founder, ...others] = context.machinesOf(cluster.controlPlanes);
      if (!founder) continue;
      const type = context.typeOf(cluster);
      for (const [place, usual] of sharedPlaces(type, cluster)) {
        const told = (machine: Machine) => type.statedAt(cluster, machine.cluster, place);
        const valueOn = (machine: Machine): string => finalItems(type, told(machine)).join() || usual;
        const odd = others.filter((machine) => valueOn(machine) !== valueOn(founder));
        const causes = odd.flatMap((machine) => {
          const cause = [machine, founder].find((each) => told(each).at(-1)?.ofMember);
          const last = cause && told(cause).at(-1);
          return last ? { machine, path: overridePath(context, cluster, cause, last) } : [];
        });
        for (const [path, hits] of byPlace(causes, (cause) => cause.path)) {
          const machines = hits.map(({ machine }) => machine);
          yield {
            path,
            message: `${place} differs between ${founder.name} and ${named(machines)}, but all control planes of cluster ${cluster.key} must agree on it. State it on the cluster.`,
            machines,
            fixes: [suggest("Remove it here", remove(path))],
          };
        }
      }
    }
  },
};
