import type { ClusterDescriptor } from "../../core/descriptors.ts";
import { isPlainVersion } from "../../core/resolve/cluster/releases.ts";
import { amongMembers, controlPlaneFlows, pluginFlows } from "../../core/rules/support/cluster-ports.ts";
import { GiB } from "../../core/values.ts";
import { statedAt } from "./patches.ts";
import { upgradeObstacle, usualKubernetes, VERSIONS } from "./releases.ts";
import { talosPatch } from "./rules/talos-patch.ts";
import { unsupported } from "./rules/unsupported.ts";
import { version } from "./rules/version.ts";

declare module "../../core/values.ts" {
  interface ClusterTypes {
    talos: true;
  }
}

const API = 50000;
const COMPONENTS = [
  "machine.kubelet",
  "cluster.apiServer",
  "cluster.controllerManager",
  "cluster.scheduler",
  "cluster.proxy",
];

export const talos: ClusterDescriptor = {
  name: "talos",
  label: "Talos",
  article: "a",
  summary: "Kubernetes on Talos Linux",
  keys: ["patches", "extensions", "kubernetes"],
  versions: VERSIONS,
  isRelease: isPlainVersion,
  usualKubernetes,
  upgradeObstacle,
  pods: "10.244.0.0/16",
  services: "10.96.0.0/12",
  plugins: ["flannel", "none"],
  minimum: {
    "control-plane": { cpus: 2, memory: 2 * GiB, enough: 2 * GiB, disk: 10 * GiB },
    worker: { cpus: 1, memory: GiB, enough: GiB, disk: 10 * GiB },
  },
  applyPort: API,
  controlPlanesSetAnyLabel: true,
  endpointPorts: [6443],
  flows: ({ plugin }) => [
    ...controlPlaneFlows([6443, 50001], "2379-2380"),
    amongMembers("tcp", ["10250", `${API}`], [10250]),
    ...pluginFlows(plugin),
    { protocol: "tcp", ports: [`${API}`], vital: [API], to: "members", from: "operator" },
  ],
  // A cloud may give the guest agent no channel, and without one it keeps Talos from getting ready.
  imageExtensions: ({ extensions }, { agent }, { isCloud }) =>
    agent && !isCloud && !extensions.some((each) => each.endsWith("qemu-guest-agent"))
      ? [...extensions, "siderolabs/qemu-guest-agent"]
      : extensions,
  places: {
    pods: ["cluster.network.podSubnets"],
    services: ["cluster.network.serviceSubnets"],
    cni: ["cluster.network.cni.name"],
    controllerFlags: ["cluster.controllerManager.extraArgs"],
    name: ["machine.network.hostname", "HostnameConfig.hostname"],
    labels: ["machine.nodeLabels"],
    role: ["machine.type"],
    kubernetes: COMPONENTS.map((component) => `${component}.image`),
  },
  statedAt,
  sharedSettings: ({ name }) => ({ "cluster.network.dnsDomain": "cluster.local", "cluster.clusterName": name }),
  rules: [
    talosPatch,
    version,
    ...unsupported,
    {
      extends: "cluster-node-small",
      explanation: "Talos needs 2 vCPUs and 2 GiB on a control plane, 1 and 1 GiB on a worker, and a 10 GiB disk.",
    },
    { extends: "cluster-range-overlap", explanation: "Talos takes 10.244.0.0/16 and 10.96.0.0/12." },
    {
      extends: "cluster-api-closed",
      explanation:
        "For Talos it is an error, since the apply needs that API. Never open it to `any`: until it is configured, a Talos machine obeys whoever reaches it first.",
    },
  ],
};
