import type { FirewallRuleDesign } from "../design/design.ts";
import { peerReference } from "../design/keys.ts";
import { ADDRESS_BITS, parseAddress } from "../net/address.ts";
import { cidrAround, formatCidr, parseCidr } from "../net/range.ts";
import { type Context, itemOf } from "./context.ts";
import { own } from "./maps.ts";
import { fill } from "./patterns.ts";
import type { Firewall, FirewallRule, Peer } from "./topology.ts";

/** Other spellings of the protocols that rules and exporters treat specially. */
const PROTOCOL_NAMES = new Map([
  ["1", "icmp"],
  ["6", "tcp"],
  ["17", "udp"],
  ["33", "dccp"],
  ["58", "icmpv6"],
  ["ipv6-icmp", "icmpv6"],
  ["112", "vrrp"],
  ["132", "sctp"],
  ["136", "udplite"],
]);

/** A protocol in one spelling, or null for any. */
export function protocolOf(stated: string | undefined): string | null {
  const protocol = stated?.toLowerCase() ?? "any";
  return protocol === "any" || protocol === "all" ? null : (PROTOCOL_NAMES.get(protocol) ?? protocol);
}

/** Reads `22` or `30000-32767`, as written: the rules report one that is reversed or out of range. */
export function parsePorts(text: string): { from: number; to: number } | null {
  const match = /^(\d+)(?:\s*[-:]\s*(\d+))?$/.exec(text);
  return match && { from: Number(match[1]), to: Number(match[2] ?? match[1]) };
}

function parsePeer({ design }: Context, text: string): Peer | null {
  if (text === "any" || text === "self") return { kind: text };
  const named = peerReference(text);
  if (named) {
    const kind = named.prefix.slice(0, -1) as "network" | "node" | "firewall";
    return own<unknown>(design[named.section], named.key) ? { kind, key: named.key } : null;
  }
  const address = parseAddress(text);
  const cidr = address ? cidrAround(address, ADDRESS_BITS[address.family]) : parseCidr(text);
  return cidr && { kind: "cidr", cidr: formatCidr(cidr) };
}

/** A rule with both `from` and `to` is one for each direction; one with neither lets anyone in. */
function resolveRule(context: Context, stated: FirewallRuleDesign): FirewallRule[] {
  const sides = { in: stated.from ?? (stated.to ? undefined : ["any"]), out: stated.to };
  return (["in", "out"] as const).flatMap((direction) => {
    const peers = (sides[direction] ?? []).flatMap((peer) => parsePeer(context, peer) ?? []);
    if (peers.length === 0) return [];
    const ports = (stated.ports ?? []).flatMap((text) => parsePorts(text) ?? []);
    return [
      { direction, protocol: protocolOf(stated.protocol), ports, peers, description: stated.description || null },
    ];
  });
}

/** The design's firewalls. */
export function resolveFirewalls(context: Context): Firewall[] {
  const { design, platform } = context;
  return Object.entries(design.firewalls ?? {}).map(([key, stated]) => {
    const existing = stated.existing ?? false;
    const pattern = stated.name ?? (existing ? key : (design.naming?.firewall ?? "{design}-{firewall}"));
    const full = fill(pattern, { design: context.name, firewall: key });
    const name = stated.name === undefined && !existing ? (platform.fitName?.("firewall", key, full) ?? full) : full;
    const rules = existing ? [] : (stated.rules ?? []).flatMap((rule) => resolveRule(context, rule));
    return { ...itemOf(context, key, name, stated), existing, rules };
  });
}
