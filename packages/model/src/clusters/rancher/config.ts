import type { ClusterTraits } from "../../core/cluster-traits.ts";
import { valueAt } from "../../core/design/json.ts";

/** How Rancher's distributions read `config`, which becomes their config.yaml. */
export const CONFIG_FILE = {
  places: {
    pods: ["cluster-cidr"],
    services: ["service-cidr"],
    cni: ["cni"],
    controllerFlags: ["kube-controller-manager-arg"],
    dns: ["cluster-dns"],
    name: ["node-name"],
    nameSuffix: ["with-node-id"],
    address: ["node-ip"],
    labels: ["node-label"],
    taints: ["node-taint"],
  },
  joinsLists: true,
  statedAt: (cluster, member, place) =>
    [cluster, member].flatMap((owner) => {
      const value = valueAt(owner?.config, [place]);
      return value === undefined || value === null
        ? []
        : { value, ofMember: owner !== cluster, path: ["config", place] };
    }),
} satisfies Partial<ClusterTraits>;
