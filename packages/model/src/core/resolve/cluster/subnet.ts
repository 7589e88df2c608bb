import { FAMILIES } from "../../values.ts";
import { subnetsOn } from "../networks.ts";
import type { Machine, Network } from "../topology.ts";

/** The subnet that all members share on the cluster's network, by which Flannel can find its interface. */
export function sharedSubnet(network: Network, members: Machine[]): string | null {
  for (const family of FAMILIES) {
    const [cidr, ...others] = new Set(members.map(({ host }) => subnetsOn(network, host)[family]?.cidr));
    if (cidr && others.length === 0) return cidr;
  }
  return null;
}
