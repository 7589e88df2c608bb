import { fence } from "../../markdown.ts";
import type { Tool } from "../../program/index.ts";
import { type ClusterContext, prefixOf } from "../cluster.ts";

/** The README's section on one Talos cluster. */
export function talosGuide({ cluster }: ClusterContext, tool: Tool): string {
  const prefix = prefixOf(cluster);
  const floating = cluster.floatingIp
    ? [`sed -i "s|server: .*|server: $(${tool.output(`${prefix}_api`)})|" kubeconfig   # the floating IP`]
    : [];
  return [
    "The apply configures every machine and starts etcd. The state then holds the cluster's keys: encrypt it, and never lose it.",
    fence(
      "sh",
      "umask 077",
      `${tool.output(`${prefix}_kubeconfig`)} >kubeconfig`,
      `${tool.output(`${prefix}_talosconfig`)} >talosconfig`,
      ...floating,
    ),
    "A new `version`, `kubernetes` or list of `extensions` in the design reaches new machines only. To upgrade, edit the " +
      "design and apply, then run the first command for each machine in turn, and the second once:",
    fence(
      "sh",
      `talosctl --talosconfig talosconfig -n ADDRESS upgrade --image "$(${tool.output(`${prefix}_installer`)})"`,
      "talosctl --talosconfig talosconfig -n CONTROL_PLANE_ADDRESS upgrade-k8s --to NEW_VERSION",
    ),
    "Finish an upgrade before you next edit labels, taints or patches: such an edit sends those machines the design's " +
      "Kubernetes version too.",
  ].join("\n\n");
}
