import { formatAddress, parseCidr, sharedSubnet } from "@topoform/model";
import type { ClusterContext } from "./cluster.ts";

/** Whether a new cluster's plug-in must be told which interface to use. A running one keeps the one that it chose. */
export function mustChooseInterface(context: ClusterContext): boolean {
  return context.cluster.defaults >= 2 && context.members.some(({ interfaces }) => interfaces.length > 1);
}

/**
 * The flag that takes Flannel off the default route's interface and onto the cluster's network, if it needs one.
 * It names an address that no member has: a member reaches its own by loopback.
 */
export function flannelInterfaceFlag(context: ClusterContext): string | null {
  const { cluster, topology } = context;
  const network = topology.networks.find(({ key }) => key === cluster.network);
  if (!network || !["canal", "flannel"].includes(cluster.plugin) || !mustChooseInterface(context)) return null;
  const cidr = parseCidr(sharedSubnet(network, context.members) ?? "");
  if (!cidr) return null;
  // A machine that forwards holds the first address of an IPv6 subnet.
  return `--iface-can-reach=${formatAddress({ family: cidr.family, value: cidr.family === "ipv4" ? cidr.start : cidr.end })}`;
}
