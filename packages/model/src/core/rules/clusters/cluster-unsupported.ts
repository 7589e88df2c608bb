import { oneOf } from "../../design/schema/scalars.ts";
import { isLinkLocal, parseAddress } from "../../net/address.ts";
import { contains, parseCidr } from "../../net/range.ts";
import { minorRelease } from "../../resolve/cluster/releases.ts";
import { FAMILIES } from "../../values.ts";
import { eachMember } from "../support/causes.ts";
import { settingPath } from "../support/cluster-settings.ts";
import { remove, set, suggest } from "../support/fixes.ts";
import type { Finding, Rule } from "../support/rule.ts";
import type { Scene } from "../support/scene.ts";
import { quoted } from "../support/words.ts";

const BUILT_IN = { rke2: ["canal", "calico", "cilium", "flannel", "none"], talos: ["flannel", "none"] };

function members(scene: Scene): Finding[] {
  return eachMember(scene, (machine, flag, settings) => {
    const cluster = machine.cluster && scene.clusters.get(machine.cluster.key);
    const image = machine.disks[0]?.image;
    if (cluster?.type !== "rke2" || machine.cloudInit) return;
    const why = image ? `its image ${image.key} has none` : "it boots no image";
    const unless = [
      ...scene.places(machine, "disks"),
      ["clusters", cluster.key, "type"],
      ["images", settings.disks?.[0]?.image ?? ""],
    ];
    flag(
      scene.pathOf(machine, "disks"),
      `is in cluster ${cluster.key}. RKE2 is installed through cloud-init, and ${why}.`,
      { unless },
    );
  });
}

/** Talos takes a route to a gateway outside its subnet only from a network-config, for IPv4, and from 1.9 on. */
function gateways(scene: Scene): Finding[] {
  return eachMember(scene, (machine, flag) => {
    const version = machine.disks[0]?.image?.talos?.version;
    if (!version) return;
    for (const nic of machine.interfaces) {
      for (const family of FAMILIES) {
        const { address, prefix, gateway, defaultRoute } = nic[family];
        const [subnet, via] = [parseCidr(`${address}/${prefix}`), parseAddress(gateway ?? "")];
        if (!defaultRoute || !subnet || !via || isLinkLocal(via) || contains(subnet, via)) continue;
        // For any wider subnet, such a gateway is the network's own fault.
        if (subnet.start !== subnet.end) continue;
        if (scene.platform === "libvirt" && family === "ipv4" && (minorRelease(version) ?? 0) >= 9) continue;
        flag(nic.path, `runs Talos ${version}, which here cannot reach the gateway ${gateway} outside its subnet.`);
      }
    }
  });
}

export const clusterUnsupported: Rule = {
  id: "cluster-unsupported",
  severity: "error",
  explanation:
    "The distribution cannot be installed as designed: an RKE2 member boots without cloud-init, Talos cannot reach a gateway outside its subnet, `cni` names a plug-in that is not built in, or the Calico add-on stands beside another plug-in.",
  *check(scene) {
    yield* members(scene);
    yield* gateways(scene);
    for (const cluster of scene.topology.clusters) {
      const { key, type, cni, addons } = cluster;
      const path = settingPath(scene, cluster, "cni");
      // A patch can give Talos the manifests of any plug-in.
      if (cni === null || (cni === "custom" && path.includes("patches") && addons.calico === null)) continue;
      const plugin = type === "rke2" ? cni.replace(/^multus\s*,\s*/, "") : cni;
      const unless = [["clusters", key, "type"]];
      if (addons.calico !== null && plugin !== "none") {
        yield {
          path,
          message: `Cluster ${key} would run two network plug-ins: ${cni}, and the Calico add-on.`,
          fixes: [suggest("Use the add-on alone", set(path, "none"))],
          unless,
        };
      } else if (!BUILT_IN[type].includes(plugin)) {
        const message = `Cluster ${key} has cni ${quoted(cni)}, but ${type === "rke2" ? "RKE2" : "Talos"} takes ${oneOf(BUILT_IN[type])}. For another, use none and install it yourself.`;
        yield { path, message, fixes: [suggest("Use the distribution's own", remove(path))], unless };
      }
    }
  },
};
