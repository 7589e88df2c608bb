import { finalItems, placesOf, statedAt } from "../../resolve/cluster/overrides.ts";
import type { Cluster, Machine } from "../../resolve/topology.ts";
import { byPlace } from "../support/causes.ts";
import { overridePath } from "../support/cluster-settings.ts";
import { remove, suggest } from "../support/fixes.ts";
import type { Rule } from "../support/rule.ts";
import { named } from "../support/words.ts";

/** Besides the ranges and the plug-in. RKE2's are those that a server compares as it joins, and its tokens. */
const SHARED = {
  rke2: [
    ...["cluster-dns", "cluster-domain", "disable-cloud-controller", "enable-servicelb", "egress-selector-mode"],
    ...["embedded-registry", "secrets-encryption-provider", "supervisor-metrics", "token", "agent-token"],
  ],
  talos: ["cluster.network.dnsDomain", "cluster.clusterName"],
};

/** What a member has at a place that it is told nothing at. */
function usual({ written, name }: Cluster, place: string): string {
  if (/cluster-cidr|podSubnets/.test(place)) return written.pods.join();
  if (/service-cidr|serviceSubnets/.test(place)) return written.services.join();
  if (/cluster-domain|dnsDomain/.test(place)) return "cluster.local";
  if (place === "egress-selector-mode") return "agent";
  if (place === "cluster.clusterName") return name;
  return place.includes("cni") ? (written.cni ?? "") : "false";
}

export const clusterSettingsDiffer: Rule = {
  id: "cluster-settings-differ",
  severity: "error",
  explanation:
    "A node's `config` or `patches` give some control planes another value than the rest for a setting that is the whole cluster's: its ranges, plug-in, DNS address or domain, or tokens. RKE2 refuses such a server when it joins. State the setting on the cluster.",
  *check(scene) {
    for (const cluster of scene.topology.clusters) {
      const [founder, ...others] = scene.machinesOf(cluster.controlPlanes);
      if (!founder) continue;
      const own = (["pods", "services", "cni"] as const).flatMap((setting) => placesOf(cluster.type, setting));
      for (const place of [...own, ...SHARED[cluster.type]]) {
        const told = (machine: Machine) => statedAt(cluster, machine.cluster, place);
        const valueOn = (machine: Machine): string =>
          finalItems(cluster, told(machine)).join() || usual(cluster, place);
        const odd = others.filter((machine) => valueOn(machine) !== valueOn(founder));
        const causes = odd.flatMap((machine) => {
          const cause = [machine, founder].find((each) => told(each).at(-1)?.ofMember);
          const last = cause && told(cause).at(-1);
          return last ? { machine, path: overridePath(scene, cluster, cause, last) } : [];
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
