import { sharedSubnet } from "../../resolve/cluster/subnet.ts";
import type { Machine } from "../../resolve/topology.ts";
import { namedDo, type Rule } from "../support/index.ts";

export const clusterInterface: Rule = {
  id: "cluster-interface",
  severity: "error",
  explanation:
    "A cluster's traffic would leave by the wrong interface. Canal and Flannel take the default route's, unless the members share a subnet by which the export can name another. kube-vip takes one interface name for all servers. For a cluster that an earlier release exported, this is a warning.",
  *check(context) {
    for (const cluster of context.topology.clusters) {
      const network = context.networks.get(cluster.network ?? "");
      if (!network) continue;
      const path = ["clusters", cluster.key, "network"];
      const severity = cluster.defaults >= 2 ? "error" : "warning";
      const members = context.membersOf(cluster);
      const astray = members.filter(
        ({ interfaces }) =>
          interfaces.some((nic) => nic.network === network.key) &&
          interfaces.some((nic) => nic.network !== network.key && nic.ipv4.defaultRoute),
      );
      const { plugin } = cluster;
      const { namesPluginInterface, vipNeedsOneInterface } = context.typeOf(cluster);
      const goesByRoute = ["canal", "flannel"].includes(plugin) && !namesPluginInterface;
      if (goesByRoute && astray.length > 0 && !sharedSubnet(network, members)) {
        yield {
          path,
          severity,
          message: `${namedDo(astray, "has its", "have their")} default route off network ${network.key}, so ${plugin} would send pod traffic that way. Give ${network.key} one cidr for all members, or use Calico.`,
          machines: astray,
          unless: context.networkPlaces(network, "ipv4", "ipv6", "per_host"),
        };
      }
      const position = ({ interfaces }: Machine): number => interfaces.findIndex((nic) => nic.network === network.key);
      const [founder, ...others] = context.machinesOf(cluster.controlPlanes).filter((each) => position(each) >= 0);
      const odd = others.filter((machine) => founder && position(machine) !== position(founder));
      if (vipNeedsOneInterface && cluster.vip && odd.length > 0) {
        yield {
          path,
          severity,
          message: `${namedDo(odd, "has", "have")} network ${network.key} on another interface than ${founder?.name}, but the virtual IP needs the same one on every server. List their interfaces in one order.`,
          machines: odd,
        };
      }
    }
  },
};
