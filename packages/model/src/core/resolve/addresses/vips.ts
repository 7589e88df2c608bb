import { parseAddress } from "../../net/address.ts";
import { contains, parseCidr } from "../../net/range.ts";
import type { Family } from "../../values.ts";
import type { Context } from "../context.ts";
import { isManaged, subnetsOn } from "../networks.ts";
import type { Balancer, Cluster, Machine, Network, Subnet, Topology } from "../topology.ts";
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

/** What can have a virtual IP. `founder` is the id of the machine whose view of the network counts. */
export interface VipHolder {
  section: "clusters" | "balancers";
  /** `cluster main`, for sentences. */
  label: string;
  item: Cluster | Balancer;
  founder: string | undefined;
}

export function vipHolders({ clusters, balancers }: Pick<Topology, "clusters" | "balancers">): VipHolder[] {
  return [
    ...clusters.map(
      (item): VipHolder => ({
        section: "clusters",
        label: `cluster ${item.key}`,
        item,
        founder: item.controlPlanes[0],
      }),
    ),
    ...balancers.map(
      (item): VipHolder => ({ section: "balancers", label: `balancer ${item.key}`, item, founder: undefined }),
    ),
  ];
}

/** Enters the virtual IPs in the allocator. Returns a function that collects the answers once it is settled. */
export function requestVips(
  { assigned }: Context,
  allocator: AddressAllocator,
  wanted: VipHolder[],
  networks: Map<string, Network>,
  machines: Machine[],
): () => void {
  const holders = new Map<Cluster | Balancer, Holder>();
  for (const { section, item, founder: id } of wanted) {
    const network = networks.get(item.network ?? "");
    if (!network || item.vipOrigin === null) continue;
    const founder = machines.find((machine) => machine.id === id);
    const stated = parseAddress(item.vip ?? "");
    if (stated) {
      allocator.state(vipSubnet(network, founder, stated.family, item.vip), stated);
      continue;
    }
    const holder: Holder = { address: null, origin: "chosen" };
    const subnet = vipSubnet(network, founder, "ipv4", null) ?? vipSubnet(network, founder, "ipv6", null);
    allocator.request(subnet, holder, assigned[section].get(item.key)?.vip);
    holders.set(item, holder);
  }
  return () => {
    for (const [item, { address, origin }] of holders) {
      item.vip = address;
      item.vipOrigin = origin;
    }
  };
}
