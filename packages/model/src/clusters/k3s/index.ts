import type { Flow } from "../../core/cluster-traits.ts";
import type { ClusterDescriptor } from "../../core/descriptors.ts";
import type { Cluster, Machine } from "../../core/resolve/topology.ts";
import { amongMembers, controlPlaneFlows, pluginFlows } from "../../core/rules/support/cluster-ports.ts";
import { GiB, MiB } from "../../core/values.ts";
import { CONFIG_FILE, SHARED_SETTINGS } from "../rancher/config.ts";
import { rancherRules } from "../rancher/rules.ts";
import { isAgentFlag } from "./flags.ts";
import { configRule } from "./rules.ts";

declare module "../../core/values.ts" {
  interface ClusterTypes {
    k3s: true;
  }
}

// k3s names no disk size, but with its images it overfills the 3 GiB or so of a cloud image.
const DISK = 5 * GiB;

const hasIpv6 = ({ services }: Cluster): boolean => services.some((range) => range.includes(":"));

function flannelFlows(cluster: Cluster, founder: Machine | undefined): Flow[] {
  const backend = CONFIG_FILE.statedAt(cluster, founder?.cluster, "flannel-backend").at(-1)?.value ?? "vxlan";
  const wireguard = hasIpv6(cluster) ? [51820, 51821] : [51820];
  const ports = backend === "vxlan" ? [8472] : backend === "wireguard-native" ? wireguard : [];
  return ports.map((port) => amongMembers("udp", [`${port}`], [port]));
}

export const k3s: ClusterDescriptor = {
  ...CONFIG_FILE,
  name: "k3s",
  label: "k3s",
  article: "a",
  summary: "Lightweight Kubernetes on a cloud image",
  keys: ["config", "kubectl"],
  versions: { version: "v1.35.7+k3s1" },
  isRelease: (version) => /^v?\d+\.\d+\.\d+(-rc\d+)?\+k3s\d+$/.test(version),
  pods: "10.42.0.0/16",
  services: "10.43.0.0/16",
  plugins: ["flannel", "none"],
  places: { ...CONFIG_FILE.places, cni: ["flannel-backend"] },
  pluginOf: (backend) => (backend === "none" ? "none" : "flannel"),
  namesPluginInterface: true,
  minimum: {
    "control-plane": { cpus: 2, memory: 2e9, enough: 2 * GiB, disk: DISK },
    worker: { cpus: 1, memory: 512e6, enough: 512 * MiB, disk: DISK },
  },
  vipNeedsOneInterface: true,
  endpointPorts: [6443],
  flows: (cluster, founder) => [
    ...controlPlaneFlows([6443], "2379-2380"),
    amongMembers("tcp", ["10250"], [10250]),
    ...(cluster.plugin === "flannel" ? flannelFlows(cluster, founder) : pluginFlows(cluster.plugin)),
  ],
  // The cluster's token is the servers', and makes its holder an administrator.
  workerTakes: (key) => isAgentFlag(key) && !key.startsWith("token"),
  sharedSettings: (cluster) => ({
    ...SHARED_SETTINGS,
    disable: "false",
    "disable-helm-controller": "false",
    "disable-network-policy": `${cluster.plugin !== "flannel"}`,
    "flannel-external-ip": "false",
    "flannel-ipv6-masq": `${cluster.plugin === "flannel" && hasIpv6(cluster)}`,
    "secrets-encryption": "false",
  }),
  rules: [
    ...rancherRules("k3s", "k3s1"),
    configRule,
    {
      extends: "cluster-node-small",
      explanation: "k3s needs 2 vCPUs and 2 GB on a server, 1 and 512 MB on an agent, and a 5 GiB disk.",
    },
    { extends: "cluster-range-overlap", explanation: "k3s takes 10.42.0.0/16 and 10.43.0.0/16." },
  ],
};
