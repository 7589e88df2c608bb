import type { ClusterTraits } from "../../core/cluster-traits.ts";
import { valueAt } from "../../core/design/json.ts";

/** What a server compares as it joins, and the tokens. `false` stands for a setting that is off or absent. */
export const SHARED_SETTINGS = {
  "cluster-dns": "false",
  "cluster-domain": "cluster.local",
  "disable-cloud-controller": "false",
  "egress-selector-mode": "agent",
  "embedded-registry": "false",
  "secrets-encryption-provider": "false",
  "supervisor-metrics": "false",
  token: "false",
  "agent-token": "false",
};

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
