import type { ClusterDescriptor } from "../../core/descriptors.ts";
import { amongMembers, controlPlaneFlows, pluginFlows } from "../../core/rules/support/cluster-ports.ts";
import { GiB } from "../../core/values.ts";
import { CONFIG_FILE, SHARED_SETTINGS } from "../rancher/config.ts";
import { rancherRules } from "../rancher/rules.ts";

declare module "../../core/values.ts" {
  interface ClusterTypes {
    rke2: true;
  }
}

// RKE2 asks for 4 GB, which a 3.75 GiB flavor meets. It names no disk size, but with its images it overfills
// the 3 GiB or so of a cloud image.
const MINIMUM = { cpus: 2, memory: 3.75 * GiB, enough: 4 * GiB, disk: 10 * GiB };

/** Settings that an agent has no use for, and that hold the servers' secrets. */
const SERVERS_ONLY = /^(etcd-|datastore-|agent-token|token$)/;

export const rke2: ClusterDescriptor = {
  ...CONFIG_FILE,
  name: "rke2",
  label: "RKE2",
  article: "an",
  summary: "Kubernetes on a cloud image",
  keys: ["config", "kubectl"],
  versions: { version: "v1.35.7+rke2r1" },
  isRelease: (version) => /^v?\d+\.\d+\.\d+(-rc\d+)?[+-]rke2r\d+$/.test(version),
  pods: "10.42.0.0/16",
  services: "10.43.0.0/16",
  plugins: ["canal", "calico", "cilium", "flannel", "none"],
  metaPlugin: "multus",
  minimum: { "control-plane": MINIMUM, worker: MINIMUM },
  vipNeedsOneInterface: true,
  endpointPorts: [6443, 9345],
  flows: ({ plugin }) => [
    ...controlPlaneFlows([6443, 9345], "2379-2381"),
    amongMembers("tcp", ["10250"], [10250]),
    ...pluginFlows(plugin),
  ],
  workerTakes: (key, worker) => worker.defaults < 2 || !SERVERS_ONLY.test(key),
  sharedSettings: () => ({ ...SHARED_SETTINGS, "enable-servicelb": "false" }),
  rules: [
    ...rancherRules("rke2", "rke2r1"),
    { extends: "cluster-node-small", explanation: "RKE2 needs 2 vCPUs, 4 GB and a 10 GiB disk." },
    { extends: "cluster-range-overlap", explanation: "RKE2 takes 10.42.0.0/16 and 10.43.0.0/16." },
  ],
};
