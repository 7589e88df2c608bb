import { mergeDocuments } from "../../first-boot/documents.ts";
import type { ClusterExporter } from "../exporter.ts";
import { type Distribution, tokenInput } from "../rancher/distribution.ts";
import { kernelSettings } from "../rancher/kernel.ts";
import { lower } from "../rancher/lower.ts";
import { chooseInterface, pluginSettings } from "./flannel.ts";

const K3S: Distribution = {
  name: "k3s",
  title: "k3s",
  scriptPrefix: "k3s_",
  joinPort: 6443,
  installer: {
    command: 'INSTALL_K3S_SKIP_START=true INSTALL_K3S_VERSION=$version sh "$installer" "$role"',
    unit: "$unit",
    prelude: 'if [ "$role" = server ]; then unit=k3s; else unit=k3s-agent; fi\n',
  },
  upgrade: (role, version) => [`curl -fsSL https://get.k3s.io | sudo INSTALL_K3S_VERSION=${version} sh -s - ${role}`],
  enableKubectl: `# k3s's kubectl reads the file that only root may, unless KUBECONFIG names another.
cat >/etc/profile.d/k3s-kubectl.sh <<'END'
[ ! -r "$HOME/.kube/config" ] || export KUBECONFIG="\${KUBECONFIG:-$HOME/.kube/config}"
END`,
  // Even a lone server runs etcd: with SQLite, no other could join until someone had reconfigured it by hand.
  founderSettings: () => ({ "cluster-init": true }),
  pluginSettings,
  calicoNetwork: { containerIPForwarding: "Enabled" },
  prepare(context, machine) {
    const config = { ...context.cluster.config, ...machine.cluster?.config };
    const kernel = `${config["protect-kernel-defaults"]}` === "true" ? kernelSettings("k3s") : {};
    return mergeDocuments(kernel, chooseInterface(context, machine));
  },
};

export const k3s: ClusterExporter = {
  lower: (context) => lower(K3S, context),
  clusterFacts: (cluster) => ({ token: tokenInput(cluster) }),
};
