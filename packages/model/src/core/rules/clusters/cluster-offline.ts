import { eachMember, type Rule } from "../support/index.ts";

export const clusterOffline: Rule = {
  id: "cluster-offline",
  severity: "warning",
  explanation:
    "A member has no default route, so it cannot download its distribution or any container image. Accept the warning if a proxy or a mirror on its network serves them.",
  check: (context) =>
    eachMember(context, (machine, cluster, flag) => {
      const network = context.networks.get(cluster.network ?? "");
      const { interfaces } = machine;
      if (
        !network ||
        interfaces.length === 0 ||
        interfaces.some(({ ipv4, ipv6 }) => ipv4.defaultRoute || ipv6.defaultRoute)
      )
        return;
      // A cloud's existing network has a gateway that the design need not know.
      if (context.platform.isCloud && interfaces.some((nic) => context.networks.get(nic.network)?.mode === "existing"))
        return;
      flag(
        ["clusters", cluster.key, "network"],
        "has no default route, so it cannot download what the cluster needs.",
        {
          unless: [...context.networkPlaces(network, "ipv4", "ipv6", "mode"), ...context.places(machine, "interfaces")],
        },
      );
    }),
};
