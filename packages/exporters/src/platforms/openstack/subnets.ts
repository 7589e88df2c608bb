import {
  FAMILIES,
  type Family,
  familyOf,
  formatAddress,
  type Network,
  parseCidr,
  parseRange,
  type Subnet,
  subtractRanges,
  type Topology,
  usableRange,
} from "@topoform/model";
import type { Values } from "../../program/index.ts";

/** A subnet of a network that the export creates. */
export interface ManagedSubnet {
  /** `NETWORK/ipv4`. */
  key: string;
  formerly: string[];
  network: Network;
  family: Family;
  subnet: Subnet;
}

/** The subnets of the design's own networks. */
export function managedSubnets(topology: Topology): ManagedSubnet[] {
  return topology.networks
    .filter((network) => network.mode !== "existing")
    .flatMap((network) =>
      FAMILIES.flatMap((family) => {
        const [subnet, formerly] = [network[family], network.formerly.map((old) => `${old}/${family}`)];
        return subnet ? [{ key: `${network.key}/${family}`, formerly, network, family, subnet }] : [];
      }),
    );
}

/** Where Neutron may choose addresses. Its own ports take the first, before any machine's port exists. */
function allocationPools(topology: Topology, { network, family, subnet }: ManagedSubnet): Values[] {
  const own = topology.machines.flatMap((machine) => machine.interfaces.filter((nic) => nic.network === network.key));
  const whole = parseCidr(subnet.cidr);
  const offered = subnet.dhcp && parseRange(`${subnet.dhcp.start}-${subnet.dhcp.end}`);
  // A load balancer takes ports of its own, on its network and on its members'.
  const hasClients = topology.balancers.length > 0 || own.some((nic) => nic[family].mode === "dhcp");
  const range = offered ?? (whole && hasClients ? usableRange(whole) : null);
  if (!range) return [];
  const taken = [
    subnet.gateway,
    ...subnet.reserved.map(({ start, end }) => `${start}-${end}`),
    ...own.map((nic) => nic[family].address),
    ...[...topology.clusters, ...topology.balancers].map((each) => (each.network === network.key ? each.vip : null)),
  ];
  const holes = taken.flatMap((text) =>
    text ? (parseRange(text.includes("-") ? text : `${text}-${text}`) ?? []) : [],
  );
  return subtractRanges(range, holes).map(({ start, end }) => ({
    start: formatAddress({ family, value: start }),
    end: formatAddress({ family, value: end }),
  }));
}

/** The key of the router that a network is on, among the network module's. */
export function routerKey({ mode, openstack }: Network): string | null {
  if (mode !== "nat" && mode !== "routed") return null;
  return openstack.router === null ? mode : `existing/${openstack.router}`;
}

/** One entry of the network module's `subnets`. */
export function subnetValues(topology: Topology, managed: ManagedSubnet): Values {
  const { network, family, subnet } = managed;
  return {
    network: network.key,
    cidr: subnet.cidr,
    ip_version: family === "ipv4" ? 4 : 6,
    gateway: subnet.gateway,
    router: subnet.gateway && routerKey(network),
    dhcp: subnet.dhcpOrigin !== null,
    // The only mode in which a port may choose its address.
    ipv6_mode: family === "ipv6" && subnet.dhcpOrigin !== null ? "dhcpv6-stateful" : null,
    pools: allocationPools(topology, managed),
    dns: [...new Set(network.dns.filter((server) => familyOf(server) === family))],
  };
}

/** The entries of the network module's `routes`, which DHCP hands to the machines. */
export function hostRoutes({
  key,
  formerly,
  network,
  family,
}: ManagedSubnet): { key: string; formerly: string[]; values: Values }[] {
  return network.routes
    .filter((route) => familyOf(route.via) === family)
    .map(({ to, via }) => ({
      key: `${key} to ${to} via ${via}`,
      formerly: formerly.map((old) => `${old} to ${to} via ${via}`),
      values: { subnet: key, to, via },
    }));
}
