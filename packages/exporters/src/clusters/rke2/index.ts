import { isControlPlane } from "../cluster.ts";
import type { ClusterExporter } from "../exporter.ts";
import { type Distribution, tokenInput } from "../rancher/distribution.ts";
import { lower } from "../rancher/lower.ts";
import { pluginManifest } from "./plugin.ts";
import { profileSteps } from "./profile.ts";

export const RKE2: Distribution = {
  name: "rke2",
  title: "RKE2",
  scriptPrefix: "",
  joinPort: 9345,
  installer: {
    command: 'INSTALL_RKE2_TYPE=$role INSTALL_RKE2_VERSION=$version sh "$installer"',
    unit: "rke2-$role",
  },
  upgrade: (role, version) => [
    `curl -fsSL https://get.rke2.io | sudo INSTALL_RKE2_TYPE=${role} INSTALL_RKE2_VERSION=${version} sh -`,
    `sudo systemctl restart rke2-${role}`,
  ],
  enableKubectl: "ln -sf /var/lib/rancher/rke2/bin/kubectl /usr/local/bin/kubectl",
  pluginSettings: ({ cluster }) => ({ cni: cluster.written.cni ?? (cluster.addons.calico ? "none" : undefined) }),
  prepare: ({ cluster }, machine) =>
    machine.defaults >= 2
      ? profileSteps({ ...cluster.config, ...machine.cluster?.config }, isControlPlane(machine))
      : {},
  manifests: pluginManifest,
};

export const rke2: ClusterExporter = {
  lower: (context) => lower(RKE2, context),
  clusterFacts: (cluster) => ({ token: tokenInput(cluster) }),
};
