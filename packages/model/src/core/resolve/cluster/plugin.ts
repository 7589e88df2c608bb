import { subnetsOn } from "../networks.ts";
import type { Cluster, Machine, Network } from "../topology.ts";

/** The network plug-in that carries a cluster's pod traffic. */
export function pluginOf({ type, cni, addons }: Cluster): string {
  return addons.calico ? "calico" : (cni?.split(",").at(-1)?.trim() ?? (type === "rke2" ? "canal" : "flannel"));
}

/** The subnet that all members share on the cluster's network, by which Flannel can find its interface. */
export function sharedSubnet(network: Network, members: Machine[]): string | null {
  for (const family of ["ipv4", "ipv6"] as const) {
    const [cidr, ...others] = new Set(members.map(({ host }) => subnetsOn(network, host)[family]?.cidr));
    if (cidr && others.length === 0) return cidr;
  }
  return null;
}
