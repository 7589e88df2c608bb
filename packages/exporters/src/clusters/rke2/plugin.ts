import { data, fn, type Values } from "../../program/index.ts";
import { calicoAddresses } from "../addons.ts";
import { type ClusterContext, prefixOf } from "../cluster.ts";
import { flannelInterfaceFlag, mustChooseInterface } from "../flannel.ts";
import { type FirstBoot, manifestsFolder } from "../rancher/distribution.ts";

/** A list in a chart's values replaces the chart's own, so these repeat it. */
const FLANNEL_FLAGS: Record<string, string[]> = {
  canal: ["--ip-masq", "--kube-subnet-mgr", "--iptables-forward-rules=false"],
  flannel: ["--ip-masq", "--kube-subnet-mgr"],
};

function chartValues(context: ClusterContext, plugin: string): Values | null {
  const { cluster } = context;
  const flag = flannelInterfaceFlag(context);
  if (flag) return { flannel: { args: [...(FLANNEL_FLAGS[plugin] ?? []), flag] } };
  // RKE2's own Calico takes the first interface that it finds. Cilium and the add-on go by the node's address.
  const isBuiltInCalico = plugin === "calico" && !cluster.addons.calico;
  return isBuiltInCalico && mustChooseInterface(context)
    ? { installation: { calicoNetwork: calicoAddresses(cluster) } }
    : null;
}

/** Keeps RKE2's plug-in on the cluster's network, unless it needs no telling or the design brings its own settings. */
export function pluginManifest(context: FirstBoot): Values {
  const plugin = context.cluster.plugin;
  const name = `rke2-${plugin}`;
  const values = chartValues(context, plugin);
  const firstBoot = JSON.stringify(context.founder.cloudInit);
  if (!values || (firstBoot.includes("HelmChartConfig") && firstBoot.includes(name))) return {};
  const settings = {
    apiVersion: "helm.cattle.io/v1",
    kind: "HelmChartConfig",
    metadata: { name, namespace: "kube-system" },
    spec: { valuesContent: fn.yamlencode(data(values)) },
  };
  const comment = `Keeps the pod traffic of ${context.cluster.key} on its network.`;
  const content = context.local(`${prefixOf(context.cluster)}_plugin`, fn.yamlencode(data(settings)), comment);
  return { write_files: [{ path: `${manifestsFolder({ name: "rke2" })}/plugin-settings.yaml`, content }] };
}
