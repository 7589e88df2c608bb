import { FAMILIES, type Family, type Firewall, type FirewallRule, familyOf } from "@topoform/model";
import { defineModule, type Expr, Extras, get, isSet, loop, map, NULL, t, type Values } from "../../program/index.ts";
import { extraSource } from "../common.ts";
import { refuseExtras } from "../limits.ts";
import { peerAddresses } from "../peers.ts";
import type { Lowering } from "../platform.ts";
import { proxmox } from "./provider.ts";

const GROUP = "proxmox_virtual_environment_cluster_firewall_security_group";

/** A rule takes 15 ports, a range counting as two, and 512 characters of addresses. */
const PORTS_PER_RULE = 7;
const ADDRESSES_PER_RULE: Record<Family, number> = { ipv4: 24, ipv6: 11 };

function lists(items: string[], size: number): string[] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) =>
    items.slice(n * size, (n + 1) * size).join(","),
  );
}

/** Proxmox keeps a comment on its rule's own line, and refuses line breaks. */
function oneLine(text: string | null): string | null {
  return text?.replace(/\s*[\r\n]\s*/g, " ").trim() || null;
}

function protocolFor({ protocol }: FirewallRule, family: Family): string | null {
  return protocol?.startsWith("icmp") && family === "ipv6" ? "ipv6-icmp" : protocol;
}

/** One rule of the design as Proxmox's rules, none of which mixes address families. */
function proxmoxRules(lowering: Lowering, firewall: Firewall, rule: FirewallRule, position: number): Values[] {
  const path = ["firewalls", firewall.key, "rules", position];
  const anyone = rule.peers.some((peer) => peer.kind === "any");
  const addresses = anyone
    ? []
    : [...new Set(rule.peers.flatMap((peer) => peerAddresses(lowering, firewall, peer, path)))];
  const ports = rule.ports.map(({ from, to }) => (from === to ? `${from}` : `${from}:${to}`));
  const portLists = ports.length > 0 ? lists(ports, PORTS_PER_RULE) : [null];
  const families = FAMILIES.filter((family) => family === "ipv6" || rule.protocol !== "icmpv6");
  const targets = anyone
    ? [...new Set(families.map((family) => protocolFor(rule, family)))].map((protocol) => ({ protocol, peers: null }))
    : families.flatMap((family) =>
        lists(
          addresses.filter((address) => familyOf(address) === family),
          ADDRESSES_PER_RULE[family],
        ).map((peers) => ({ protocol: protocolFor(rule, family), peers })),
      );
  return targets.flatMap(({ protocol, peers }) =>
    portLists.map((list) => ({
      direction: rule.direction,
      protocol,
      ports: list,
      [rule.direction === "in" ? "source" : "destination"]: peers,
      comment: oneLine(rule.description),
    })),
  );
}

/** Creates a security group for each managed firewall. Gives what machines behind them must wait for. */
export function lowerFirewalls(lowering: Lowering): Expr {
  const { topology, root } = lowering;
  const firewalls = topology.firewalls.filter((firewall) => !firewall.existing);
  refuseExtras(lowering, "firewalls", (firewall) => firewall.existing);
  if (firewalls.length === 0) return NULL;
  const sources = firewalls.map((firewall) => extraSource(topology, firewall, ["firewalls", firewall.key]));
  const extras = new Extras(GROUP, proxmox.schema(GROUP), sources, root);
  const values = (firewall: Firewall): Values => ({
    name: firewall.name,
    comment: oneLine(firewall.description),
    rules: firewall.rules.flatMap((rule, position) => proxmoxRules(lowering, firewall, rule, position)),
    ...extras.valuesOf(firewall.extra),
  });
  const call = { groups: map(firewalls.map((firewall) => [firewall.key, values(firewall)])) };

  const description = "Security groups, which machines attach to their interfaces.";
  const module = defineModule({ name: "firewalls", description, calls: [call] }, (m) => {
    const optional = t.optional(t.string);
    const rule = t.object(
      {
        direction: t.optional(t.string, "in"),
        protocol: optional,
        ports: optional,
        source: optional,
        destination: optional,
        comment: optional,
      },
      "Rule",
    );
    const group = t.object(
      { name: t.string, comment: optional, rules: t.optional(t.list(rule), []), ...extras.fields() },
      "Group",
    );
    m.resource(proxmox, GROUP, "this", {
      forEach: m.variable("groups", t.map(group), "Each group, with the traffic that it allows."),
      about: { kind: "firewall" },
      renamed: firewalls,
      args: ({ value }) => {
        const rules = loop(get(value, "rules"), {
          as: "rule",
          value: (each) => ({
            type: get(each, "direction"),
            action: "ACCEPT",
            proto: get(each, "protocol"),
            dport: get(each, "ports"),
            source: get(each, "source"),
            dest: get(each, "destination"),
            comment: get(each, "comment"),
          }),
        });
        return extras.merge({ name: get(value, "name"), comment: get(value, "comment"), rule: rules }, (name) =>
          get(value, name),
        );
      },
    });
  });
  return root.call("firewalls", module, call, { comment: "Firewalls, as security groups" });
}

const POLICY_HELP =
  "Machines are filtered only while the datacenter's firewall is on, so the apply switches it on, with this policy for traffic to the hosts themselves. If it is off today, ACCEPT leaves the hosts as open as they are. If it is on, give its present input policy, such as DROP. Its output and forward policies become ACCEPT.";

/**
 * Switches the datacenter's firewall on, and gives what filtered machines must wait for. The provider cannot read the
 * hosts' policy without writing it, and a guess would lock their operator out or open them up, so the apply asks.
 */
export function switchFirewallOn({ topology, root }: Lowering): Expr {
  const filtered = topology.machines.filter(({ interfaces }) => interfaces.some((nic) => nic.firewalls.length > 0));
  if (filtered.length === 0) return NULL;
  // Whoever applied the older machines was told to switch it on by hand.
  const options = filtered.every(({ defaults }) => defaults >= 2) ? { example: "ACCEPT" } : { default: null };
  const policy = root.input("host_input_policy", t.string, POLICY_HELP, options);
  return root.resource(proxmox, "proxmox_virtual_environment_cluster_firewall", "this", {
    comment: "The datacenter's firewall. Its settings are written once, and a destroy leaves it on.",
    onlyIf: isSet(policy),
    about: { kind: "firewall", key: filtered[0]?.interfaces.flatMap((nic) => nic.firewalls)[0] },
    ignore: ["ebtables", "forward_policy", "input_policy", "log_ratelimit", "output_policy"],
    args: { enabled: true, ebtables: true, input_policy: policy },
  });
}
