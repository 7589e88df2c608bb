import { eachMember } from "../support/causes.ts";
import type { Rule } from "../support/rule.ts";

export const clusterOffline: Rule = {
  id: "cluster-offline",
  severity: "warning",
  explanation:
    "A member has no default route, so it cannot download its distribution or any container image. Accept the warning if a proxy or a mirror on its network serves them.",
  check: (scene) =>
    eachMember(scene, (machine, flag) => {
      const cluster = machine.cluster && scene.clusters.get(machine.cluster.key);
      const network = scene.networks.get(cluster?.network ?? "");
      const { interfaces } = machine;
      if (
        !network ||
        interfaces.length === 0 ||
        interfaces.some(({ ipv4, ipv6 }) => ipv4.defaultRoute || ipv6.defaultRoute)
      )
        return;
      // An existing OpenStack network has a gateway that the design need not know.
      if (
        scene.platform === "openstack" &&
        interfaces.some((nic) => scene.networks.get(nic.network)?.mode === "existing")
      )
        return;
      flag(
        ["clusters", cluster?.key ?? "", "network"],
        "has no default route, so it cannot download what the cluster needs.",
        {
          unless: [...scene.networkPlaces(network, "ipv4", "ipv6", "mode"), ...scene.places(machine, "interfaces")],
        },
      );
    }),
};
