import { fence } from "../../markdown.ts";
import type { Tool } from "../../program/index.ts";
import { type ClusterContext, prefixOf } from "../cluster.ts";
import { describeUpgrade, RECORD_UPGRADE } from "../upgrades.ts";
import { needsUpgrade } from "./upgrade.ts";

function upgradeSteps(context: ClusterContext, tool: Tool): string[] {
  if (!needsUpgrade(context)) {
    return [
      "To upgrade, change `version`, `kubernetes` or `extensions` in the design and export again. This section then gives the commands.",
    ];
  }
  return [
    `The design asks for an upgrade ${describeUpgrade(context.cluster) ?? "of the extensions"}, which no apply makes. ` +
      "Apply first, then run these. They take the control planes one at a time, then the workers, then Kubernetes, and stop as soon as the cluster is unhealthy:",
    fence(
      "sh",
      `${tool.output(`${prefixOf(context.cluster)}_upgrade`)} >upgrade.sh`,
      "TALOSCONFIG=talosconfig sh upgrade.sh",
    ),
    ...(describeUpgrade(context.cluster) ? [RECORD_UPGRADE] : []),
  ];
}

/** The README's section on one Talos cluster. */
export function talosGuide(context: ClusterContext, tool: Tool): string {
  const { cluster } = context;
  const prefix = prefixOf(cluster);
  const floating = context.site.clusterFloatingIp?.(cluster)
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
    ...upgradeSteps(context, tool),
  ].join("\n\n");
}
