import {
  FAMILIES,
  type Family,
  type Firewall,
  type FirewallRule,
  familyOf,
  type Path,
  type Peer,
  type Topology,
} from "@topoform/model";
import type { Values } from "../../program/index.ts";
import { peerAddresses, peerFirewall } from "../peers.ts";
import type { Lowering } from "../platform.ts";
import { shortened } from "./names.ts";

/** One rule as Neutron holds it. Its key says all that it allows, so equal rules are one and the order is free. */
export interface NeutronRule {
  key: string;
  formerly: string[];
  firewall: string;
  values: Values;
}

interface Remote {
  family: Family;
  prefix?: string;
  group?: Firewall;
}

/** Neutron takes a protocol's name and its number for the same rule. */
const PROTOCOL_NAMES = new Map([
  ...Object.entries({
    1: "icmp",
    2: "igmp",
    4: "ipip",
    6: "tcp",
    17: "udp",
    33: "dccp",
    47: "gre",
    50: "esp",
    51: "ah",
  }),
  ...Object.entries({ 58: "ipv6-icmp", icmpv6: "ipv6-icmp", 89: "ospf", 112: "vrrp", 132: "sctp", 136: "udplite" }),
]);

const EVERYTHING_OUT: FirewallRule = {
  direction: "out",
  protocol: null,
  ports: [],
  peers: [{ kind: "any" }],
  description: null,
};

/** IPv6 rules are left out where no machine can have such an address: a project has only 100 rules. */
function familiesIn({ networks }: Topology): Family[] {
  return networks.some((network) => network.mode === "existing" || network.ipv6) ? [...FAMILIES] : ["ipv4"];
}

/** A router's port admits every source address, so Neutron would count the whole world among its groups' members. */
function guardsRouter({ machines }: Topology, firewall: string): boolean {
  return machines.some(
    (machine) => machine.forwarding && machine.interfaces.some((nic) => nic.firewalls.includes(firewall)),
  );
}

function remotesOf(lowering: Lowering, firewall: Firewall, peer: Peer, path: Path): Remote[] {
  const { topology } = lowering;
  const group = topology.firewalls.find(({ key }) => key === peerFirewall(peer, firewall));
  if (peer.kind === "any") return familiesIn(topology).map((family) => ({ family }));
  if (group && !guardsRouter(topology, group.key)) return familiesIn(topology).map((family) => ({ family, group }));
  return peerAddresses(lowering, firewall, peer, path, { hasGroups: true }).map((address) => {
    const family = familyOf(address);
    if (address.endsWith("/0")) return { family };
    return { family, prefix: address.includes("/") ? address : `${address}/${family === "ipv4" ? 32 : 128}` };
  });
}

function neutronRules(firewall: Firewall, rule: FirewallRule, { family, prefix, group }: Remote): NeutronRule[] {
  const named = rule.protocol && (PROTOCOL_NAMES.get(rule.protocol) ?? rule.protocol);
  if (named === "ipv6-icmp" && family === "ipv4") return [];
  // Neutron stores icmp over IPv6 as ipv6-icmp, and 1-65535 as no range: as first written, neither would converge.
  const protocol = named === "icmp" && family === "ipv6" ? "ipv6-icmp" : named;
  const everyPort = rule.ports.length === 0 || rule.ports.some(({ from, to }) => from <= 1 && to === 65_535);
  return (everyPort ? [null] : rule.ports).map((ports) => {
    const range = ports && (ports.from === ports.to ? `${ports.from}` : `${ports.from}-${ports.to}`);
    const key = (own: string, peer: string | undefined): string => {
      const remote = prefix ?? `${peer === undefined ? "any" : `firewall:${peer}`} ${family}`;
      return [`${own}:`, protocol ?? "all", range, rule.direction === "in" ? "from" : "to", remote]
        .filter(Boolean)
        .join(" ");
    };
    const peerKeys = (own: string): (string | undefined)[] =>
      group === firewall ? [own] : [...(group?.formerly ?? []), group?.key];
    const keys = [...firewall.formerly, firewall.key].flatMap((own) => peerKeys(own).map((peer) => key(own, peer)));
    const values = {
      group: firewall.key,
      direction: rule.direction === "in" ? "ingress" : "egress",
      ethertype: family === "ipv4" ? "IPv4" : "IPv6",
      protocol,
      first_port: ports?.from,
      last_port: ports?.to,
      remote_prefix: prefix,
      remote_group: group?.key,
      description: shortened(rule.description),
    };
    return { key: key(firewall.key, group?.key), formerly: keys.slice(0, -1), firewall: firewall.key, values };
  });
}

/** True if a firewall lets out only what its rules name. */
export function restrictsOutbound(firewall: Firewall): boolean {
  return firewall.rules.some((rule) => rule.direction === "out");
}

/** A managed firewall's rules, without duplicates. */
export function rulesOf(lowering: Lowering, firewall: Firewall): NeutronRule[] {
  const stated = restrictsOutbound(firewall) ? firewall.rules : [...firewall.rules, EVERYTHING_OUT];
  const distinct = new Map<string, NeutronRule>();
  for (const [position, rule] of stated.entries()) {
    const remotes = rule.peers.flatMap((peer) =>
      remotesOf(lowering, firewall, peer, ["firewalls", firewall.key, "rules", position]),
    );
    for (const each of remotes.flatMap((remote) => neutronRules(firewall, rule, remote))) {
      if (!distinct.has(each.key)) distinct.set(each.key, each);
    }
  }
  return [...distinct.values()];
}
