import { parseAddress } from "../../net/address.ts";
import { contains, parseCidr } from "../../net/range.ts";
import type { Family } from "../../values.ts";
import type { Context } from "../context.ts";
import { isManaged, subnetsOn } from "../networks.ts";
import type { Cluster, Machine, Network, Subnet } from "../topology.ts";
import type { AddressAllocator } from "./allocator.ts";
import type { Holder } from "./space.ts";

/** The subnet that a cluster's virtual IP of one family lies in: the network's own, else that of the founder's host. */
export function vipSubnet(
  network: Network,
  founder: Machine | undefined,
  family: Family,
  vip: string | null,
): Subnet | null {
  const subnets = [network[family], subnetsOn(network, founder?.host ?? null)[family]].filter(
    (subnet) => subnet !== null,
  );
  const address = parseAddress(vip ?? "");
  const suits = (subnet: Subnet): boolean => {
    const cidr = parseCidr(subnet.cidr);
    if (address) return cidr !== null && contains(cidr, address);
    return subnet.static !== null || isManaged(network);
  };
  // The host's own subnet comes first where it is another one: the control plane has to be on the address's link.
  if (subnets[0]?.cidr !== subnets[1]?.cidr) subnets.reverse();
  return subnets.find(suits) ?? (address ? (subnets[0] ?? null) : null);
}

/** Enters the clusters' virtual IPs in the allocator. Returns a function that collects the answers once it is settled. */
export function requestVips(
  { assigned }: Context,
  allocator: AddressAllocator,
  clusters: Cluster[],
  networks: Map<string, Network>,
  machines: Machine[],
): () => void {
  const holders = new Map<Cluster, Holder>();
  for (const cluster of clusters) {
    const network = networks.get(cluster.network ?? "");
    if (!network || cluster.vipOrigin === null) continue;
    const founder = machines.find((machine) => machine.id === cluster.controlPlanes[0]);
    const stated = parseAddress(cluster.vip ?? "");
    if (stated) {
      allocator.state(vipSubnet(network, founder, stated.family, cluster.vip), stated);
      continue;
    }
    const holder: Holder = { address: null, origin: "chosen" };
    const subnet = vipSubnet(network, founder, "ipv4", null) ?? vipSubnet(network, founder, "ipv6", null);
    allocator.request(subnet, holder, assigned.clusters.get(cluster.key)?.vip);
    holders.set(cluster, holder);
  }
  return () => {
    for (const [cluster, { address, origin }] of holders) {
      cluster.vip = address;
      cluster.vipOrigin = origin;
    }
  };
}
