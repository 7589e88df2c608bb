import { oneOf } from "../../design/schema/scalars.ts";
import { settingPath } from "../support/cluster-settings.ts";
import type { Finding, Rule, RuleContext } from "../support/index.ts";
import { eachMember, quoted, remove, set, suggest } from "../support/index.ts";

function members(context: RuleContext): Finding[] {
  return eachMember(context, (machine, cluster, flag, settings) => {
    const image = machine.disks[0]?.image;
    if (context.typeOf(cluster).imageExtensions || machine.cloudInit) return;
    const why = image ? `its image ${image.key} has none` : "it boots no image";
    const unless = [
      ...context.places(machine, "disks"),
      ["clusters", cluster.key, "type"],
      ["images", settings.disks?.[0]?.image ?? ""],
    ];
    flag(
      context.pathOf(machine, "disks"),
      `is in cluster ${cluster.key}. ${cluster.distribution} is installed through cloud-init, and ${why}.`,
      { unless },
    );
  });
}

export const clusterUnsupported: Rule = {
  id: "cluster-unsupported",
  severity: "error",
  explanation:
    "The distribution cannot be installed as designed: a member boots without the cloud-init that installs it, `cni` names a plug-in that is not built in, or the Calico add-on stands beside another plug-in.",
  *check(context) {
    yield* members(context);
    for (const cluster of context.topology.clusters) {
      const { key, cni, addons } = cluster;
      const { label, plugins, metaPlugin } = context.typeOf(cluster);
      const path = settingPath(context, cluster, "cni");
      // A patch can give the manifests of any plug-in.
      if (cni === null || (cni === "custom" && path.includes("patches") && addons.calico === null)) continue;
      const plugin = metaPlugin ? cni.replace(new RegExp(`^${metaPlugin}\\s*,\\s*`), "") : cni;
      const unless = [["clusters", key, "type"]];
      if (addons.calico !== null && plugin !== "none") {
        yield {
          path,
          message: `Cluster ${key} would run two network plug-ins: ${cni}, and the Calico add-on.`,
          fixes: [suggest("Use the add-on alone", set(path, "none"))],
          unless,
        };
      } else if (!plugins.includes(plugin)) {
        const message = `Cluster ${key} has cni ${quoted(cni)}, but ${label} takes ${oneOf(plugins)}. For another, use none and install it yourself.`;
        yield { path, message, fixes: [suggest("Use the distribution's own", remove(path))], unless };
      }
    }
  },
};
