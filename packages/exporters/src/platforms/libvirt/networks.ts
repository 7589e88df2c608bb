import { FAMILIES, type Family, familyOf, type Network, type Subnet, subnetsOn } from "@topoform/model";
import {
  type Expr,
  type Extras,
  fn,
  get,
  ifSet,
  loop,
  type Type,
  t,
  text,
  type Values,
  when,
} from "../../program/index.ts";

const FORWARD: Partial<Record<Network["mode"], string>> = { nat: "nat", routed: "route" };

/** What dnsmasq must hand out besides what libvirt knows of: a gateway that is not the host, and routes. */
function dhcpOptions(network: Network, subnet: Subnet | null): string[] {
  if (!subnet?.dhcp) return [];
  const { gateway, hostAddress } = subnet;
  const routes = network.routes.filter(({ via }) => familyOf(via) === "ipv4").map(({ to, via }) => `${to},${via}`);
  // A client that is given routes ignores the router, so the default route goes among them.
  const all = gateway ? [...routes, `0.0.0.0/0,${gateway}`] : routes;
  const implied = network.mode === "isolated" ? null : hostAddress;
  return [
    ...(gateway && gateway !== implied ? [`option:router,${gateway}`] : []),
    ...(routes.length > 0 ? [`option:classless-static-route,${all.join()}`] : []),
  ];
}

function orNull<T>(items: T[]): T[] | null {
  return items.length > 0 ? items : null;
}

/** One entry of the host module's `networks`. */
export function networkArguments(network: Network, host: string): Values {
  const { name, bridge, vlan, mode } = network;
  // libvirt refuses addresses, names and an MTU on a bridge that it does not own.
  if (mode === "bridge") return { name, forward: mode, bridge, vlan };
  const subnets = subnetsOn(network, host);
  const address = (family: Family): Values[] => {
    const subnet = subnets[family];
    if (!subnet?.hostAddress) return [];
    const dhcp = subnet.dhcp && { start: subnet.dhcp.start, end: subnet.dhcp.end };
    return [{ family: family === "ipv6" ? family : null, address: subnet.hostAddress, prefix: subnet.prefix, dhcp }];
  };
  const addresses = orNull(FAMILIES.flatMap(address));
  return {
    name,
    forward: FORWARD[mode] ?? null,
    nat_ipv6: mode === "nat" && Boolean(subnets.ipv6?.hostAddress),
    bridge,
    mtu: network.mtu,
    domain: network.domain,
    addresses,
    guest_ipv6: subnets.ipv6 !== null && subnets.ipv6.hostAddress === null,
    // Without an address the host runs no resolver.
    forwarders: addresses && orNull(network.dns),
    dhcp_options: orNull(dhcpOptions(network, subnets.ipv4)),
  };
}

/** The type of `networkArguments`. */
export function networkType(extras: Extras): Type {
  const address = t.object(
    {
      family: t.optional(t.string),
      address: t.string,
      prefix: t.number,
      dhcp: t.optional(t.object({ start: t.string, end: t.string }, "DhcpRange")),
    },
    "HostAddress",
  );
  return t.object(
    {
      name: t.string,
      forward: t.optional(t.string),
      nat_ipv6: t.optional(t.bool, false),
      bridge: t.optional(t.string),
      vlan: t.optional(t.number),
      mtu: t.optional(t.number),
      domain: t.optional(t.string),
      addresses: t.optional(t.list(address)),
      guest_ipv6: t.optional(t.bool, false),
      forwarders: t.optional(t.list(t.string)),
      dhcp_options: t.optional(t.list(t.string)),
      ...extras.fields(),
    },
    "Network",
  );
}

/** The arguments of a `libvirt_network`. */
export function networkResource(network: Expr): Values {
  const field = (name: string): Expr => get(network, name);
  const ip = (each: Expr): Values => ({
    family: get(each, "family"),
    address: get(each, "address"),
    prefix: get(each, "prefix"),
    dhcp: ifSet(get(each, "dhcp"), (range) => ({ ranges: [{ start: get(range, "start"), end: get(range, "end") }] })),
  });
  return {
    name: field("name"),
    autostart: true,
    forward: ifSet(field("forward"), (mode) => ({
      mode,
      nat: when(field("nat_ipv6"), { ipv6: "yes" }),
    })),
    bridge: { name: fn.coalesce(field("bridge"), text`virbr-${fn.substr(fn.sha256(field("name")), 0, 8)}`) },
    vlan: ifSet(field("vlan"), (id) => ({ tags: [{ id }] })),
    mtu: ifSet(field("mtu"), (size) => ({ size })),
    domain: ifSet(field("domain"), (name) => ({ name })),
    ips: ifSet(field("addresses"), (all) => loop(all, { as: "ip", value: ip })),
    ipv6: when(field("guest_ipv6"), "yes"),
    dns: ifSet(field("forwarders"), (all) => ({
      forwarders: loop(all, { as: "server", value: (addr) => ({ addr }) }),
    })),
    dnsmasq_options: ifSet(field("dhcp_options"), (all) => ({
      option: loop(all, { as: "option", value: (option) => ({ value: text`dhcp-option=${option}` }) }),
    })),
  };
}
