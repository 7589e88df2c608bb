import { parseAddress } from "../net/address.ts";
import { intersect, mergeRanges, type Range, rangeEnds, rangeOfOne, rangeSize, subtractRanges } from "../net/range.ts";
import { parseSubnet } from "../resolve/addresses/parsed-subnet.ts";
import { append } from "../resolve/maps.ts";
import { subnetViews } from "../resolve/networks.ts";
import type { Subnet, Topology } from "../resolve/topology.ts";
import { FAMILIES } from "../values.ts";
import type { AddressUse, SubnetCapacity } from "./types.ts";

type Holder = SubnetCapacity["holders"][number];

function measure(subnet: Subnet, tenants: Holder[]): Pick<SubnetCapacity, "size" | "counts" | "runs" | "holders"> {
  const parsed = parseSubnet(subnet);
  const { gateway, hostAddress } = subnet;
  const everyone = [...tenants];
  if (gateway && !tenants.some(({ address }) => address === gateway))
    everyone.push({ address: gateway, kind: "gateway", id: null });
  if (hostAddress && hostAddress !== gateway) everyone.push({ address: hostAddress, kind: "host", id: null });
  const placed = everyone.flatMap((holder) => {
    const address = parseAddress(holder.address);
    const range = address && intersect(rangeOfOne(address), parsed.usable);
    return range ? [{ holder, range }] : [];
  });
  placed.sort((a, b) => Number(a.range.start - b.range.start));

  // Each use claims what the ones before it have left.
  const claims: [AddressUse, Range[]][] = [
    ["used", placed.flatMap(({ holder, range }) => (holder.id === null ? [] : range))],
    ["reserved", [...parsed.reserved, ...placed.flatMap(({ holder, range }) => (holder.id === null ? range : []))]],
    ["dhcp", parsed.dhcp ? [parsed.dhcp] : []],
    ["free", [parsed.static ?? parsed.usable]],
    ["other", [parsed.usable]],
  ];
  const counts = { used: 0, reserved: 0, dhcp: 0, free: 0, other: 0 };
  const runs: { use: AddressUse; range: Range }[] = [];
  for (const [use, ranges] of claims) {
    const claimed = runs.map((run) => run.range);
    for (const range of mergeRanges(ranges).flatMap((whole) => subtractRanges(whole, claimed))) {
      runs.push({ use, range });
      counts[use] += Number(rangeSize(range));
    }
  }
  runs.sort((a, b) => Number(a.range.start - b.range.start));
  return {
    size: Number(rangeSize(parsed.usable)),
    counts,
    runs: runs.map(({ use, range }) => ({ use, ...rangeEnds(range), count: Number(rangeSize(range)) })),
    holders: placed.map(({ holder }) => holder),
  };
}

/** How each subnet's addresses are used. */
export function subnetCapacities({ networks, machines, clusters, balancers }: Topology): SubnetCapacity[] {
  const tenants = new Map<string | null, Holder[]>();
  for (const { id, interfaces } of machines) {
    for (const { network, ipv4, ipv6 } of interfaces) {
      if (ipv4.address) append(tenants, network, { address: ipv4.address, kind: "machine", id });
      if (ipv6.address) append(tenants, network, { address: ipv6.address, kind: "machine", id });
    }
  }
  for (const { key, network, vip } of clusters)
    if (vip) append(tenants, network, { address: vip, kind: "vip", id: key });
  for (const { key, network, vip } of balancers)
    if (vip) append(tenants, network, { address: vip, kind: "balancer", id: key });

  return networks.flatMap((network) =>
    FAMILIES.flatMap((family) =>
      subnetViews(network).flatMap(([host, subnets]) => {
        const subnet = subnets[family];
        const shared = network[family];
        const isOwn =
          subnet?.cidr !== shared?.cidr || JSON.stringify(subnet?.static) !== JSON.stringify(shared?.static);
        if (!subnet || (host !== null && !isOwn)) return [];
        return [
          { network: network.key, family, host, cidr: subnet.cidr, ...measure(subnet, tenants.get(network.key) ?? []) },
        ];
      }),
    ),
  );
}
