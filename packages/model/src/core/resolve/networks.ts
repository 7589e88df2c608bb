import type { NetworkDesign, SubnetDesign } from "../design/design.ts";
import { canonicalAddress, formatAddress, isLinkLocal, parseAddress } from "../net/address.ts";
import {
  type Cidr,
  formatCidr,
  intersect,
  parseCidr,
  parseRange,
  rangeEnds,
  rangeSize,
  usableRange,
} from "../net/range.ts";
import type { Family } from "../values.ts";
import { type Context, itemOf, toComplete } from "./context.ts";
import { merge, own } from "./maps.ts";
import { fill } from "./patterns.ts";
import { networkSpecs } from "./specs.ts";
import type { AddressRange, Host, Network, NetworkMode, Subnet, Subnets, Topology } from "./topology.ts";

/** Whether the export makes the network, as opposed to joining one that other equipment lives on too. */
export function isManaged({ mode }: { mode: NetworkMode }): boolean {
  return mode !== "bridge" && mode !== "existing";
}

/** Whether the platform routes for the network, and so holds its gateway. */
export function isRouted({ mode }: { mode: NetworkMode }): boolean {
  return mode === "nat" || mode === "routed";
}

/** `true`, `false` or a canonical address. */
export function floatingIpOf(stated: string | boolean | undefined): string | boolean {
  return typeof stated === "string" ? (canonicalAddress(stated) ?? false) : (stated ?? false);
}

/** A network's subnets as the machines on one host see them. */
export function subnetsOn(network: Network, host: string | null): Subnets {
  return (host !== null && own(network.perHost, host)) || network;
}

/** The network's own subnets, then each host's. */
export function subnetViews(network: Network): [host: string | null, subnets: Subnets][] {
  return [[null, network], ...Object.entries(network.perHost)];
}

/** Every range that a new network must keep clear of. */
export function rangesInUse({ networks, clusters }: Topology): string[] {
  const subnets = networks
    .flatMap(subnetViews)
    .flatMap(([, { ipv4, ipv6 }]) => [ipv4?.cidr ?? [], ipv6?.cidr ?? []].flat());
  return [...subnets, ...clusters.flatMap(({ pods, services }) => [...pods, ...services])];
}

/** Whether the copies of a host-local network on these hosts are distinct subnets, which the hosts can route between. */
export function hasSubnetPerHost(network: Network, hosts: readonly string[]): boolean {
  const cidrs = hosts.map((host) => {
    const { ipv4, ipv6 } = subnetsOn(network, host);
    return (ipv4 ?? ipv6)?.cidr;
  });
  return !cidrs.includes(undefined) && new Set(cidrs).size === hosts.length;
}

/** A range as the topology holds it. One written as a CIDR gives up the addresses that the network cannot use. */
function rangeIn(cidr: Cidr, text: string | boolean | undefined): AddressRange | null {
  const range = typeof text === "string" ? parseRange(text) : null;
  if (!range || range.family !== cidr.family || range.start > range.end) return null;
  const usable = intersect(range, usableRange(cidr));
  return usable && rangeEnds(usable);
}

function resolveSubnet(
  stated: SubnetDesign | undefined,
  family: Family,
  mode: NetworkMode,
  isCloud: boolean,
): Subnet | null {
  const cidr = stated?.cidr === undefined ? null : parseCidr(stated.cidr);
  if (!stated || cidr?.family !== family) return null;
  const routed = isRouted({ mode });
  const first = formatAddress({ family, value: usableRange(cidr).start });
  const statedHost = stated.host_address === undefined ? null : canonicalAddress(stated.host_address);
  const statedGateway = stated.gateway === undefined ? null : parseAddress(stated.gateway);
  const gateway = statedGateway ? formatAddress(statedGateway) : routed ? (statedHost ?? first) : null;
  // A link-local gateway gives the host no address in the subnet, and the platform needs one to route for it.
  const routerAddress = statedGateway && isLinkLocal(statedGateway) ? first : gateway;
  const dhcp = stated.dhcp ?? (isCloud && isManaged({ mode }) && rangeSize(cidr) > 2n);
  return {
    cidr: formatCidr(cidr),
    prefix: cidr.prefix,
    gateway,
    gatewayHeld: gateway !== null && (routed || gateway === statedHost),
    hostAddress: statedHost ?? (routed && !isCloud ? routerAddress : null),
    dhcp: rangeIn(cidr, dhcp),
    // On a LAN that is not ours, `dhcp: true` says that a server is there; its range is not ours to choose.
    dhcpOrigin: dhcp === false ? null : dhcp === true && isManaged({ mode }) ? "chosen" : "stated",
    hostAddressOrigin: statedHost === null ? null : "stated",
    static: rangeIn(cidr, stated.static),
    reserved: (stated.reserved ?? []).flatMap((text) => rangeIn(cidr, text) ?? []),
  };
}

function nameOf({ design, name, platform }: Context, key: string, stated: NetworkDesign, mode: NetworkMode): string {
  const fields = { design: name, network: key };
  if (stated.name !== undefined || mode === "existing") return fill(stated.name ?? key, fields);
  const full = fill(design.naming?.network ?? "{design}-{network}", fields);
  return isManaged({ mode }) ? (platform.fitName?.("network", key, full) ?? full) : full;
}

/** The design's networks. The ranges and host addresses that Topoform chooses are filled in with the addresses. */
export function resolveNetworks(context: Context, hosts: Host[]): Network[] {
  const { platform } = context;
  return networkSpecs(context.design).map(([key, stated]) => {
    const mode = stated.mode ?? "isolated";
    const subnets = (above: { ipv4?: SubnetDesign; ipv6?: SubnetDesign }): Subnets => ({
      ipv4: resolveSubnet(merge(stated.ipv4, above.ipv4 ?? {}), "ipv4", mode, platform.isCloud),
      ipv6: resolveSubnet(merge(stated.ipv6, above.ipv6 ?? {}), "ipv6", mode, platform.isCloud),
    });
    const overrides = Object.entries(platform.isCloud ? {} : (stated.per_host ?? {}));
    return toComplete<Network>({
      ...itemOf(context, key, nameOf(context, key, stated, mode), stated),
      ...subnets({}),
      mode,
      isHostLocal: isManaged({ mode }) && platform.isHostLocal(stated),
      bridge: stated.bridge || null,
      vlan: stated.vlan ?? null,
      mtu: stated.mtu ?? null,
      domain: stated.domain ? fill(stated.domain, { design: context.name, network: key }) : null,
      dns: (stated.dns ?? []).flatMap((server) => canonicalAddress(server) ?? []),
      routes: (stated.routes ?? []).flatMap((route) => {
        const to = parseCidr(route.to ?? "");
        const via = canonicalAddress(route.via ?? "");
        return to && via ? [{ to: formatCidr(to), via }] : [];
      }),
      perHost: Object.fromEntries(
        overrides
          .filter(([name]) => hosts.some((host) => host.key === name))
          .map(([name, above]) => [name, subnets(above)]),
      ),
    });
  });
}
