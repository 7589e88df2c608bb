import type { FirewallRuleDesign } from "../../design/design.ts";
import { parsePorts, protocolOf } from "../../resolve/firewalls.ts";
import type { Path } from "../../values.ts";
import { type Finding, listed, quoted, type Rule, remove, set, suggest } from "../support/index.ts";

const WITH_PORTS = ["tcp", "udp", "sctp", "dccp", "udplite"];
const WITHOUT_PORTS =
  `ah egp esp gre icmp icmpv6 igmp ipip ipv6-encap ipv6-frag ipv6-nonxt ipv6-opts ipv6-route ospf pgm
  rsvp vrrp`.split(/\s+/);

function* faults(rule: FirewallRuleDesign, path: Path): Generator<Omit<Finding, "message"> & { says: string }> {
  const protocol = protocolOf(rule.protocol);
  const isNumber = protocol !== null && /^\d+$/.test(protocol) && Number(protocol) <= 255;
  if (protocol !== null && !isNumber && ![...WITH_PORTS, ...WITHOUT_PORTS].includes(protocol)) {
    yield {
      path: [...path, "protocol"],
      says: `names the protocol ${quoted(protocol)}. Use tcp, udp, icmp, another known name, or a number up to 255`,
    };
  } else if (rule.ports?.length && !WITH_PORTS.includes(protocol ?? "")) {
    const fix =
      protocol === null
        ? suggest("Use tcp", set([...path, "protocol"], "tcp"))
        : suggest("Remove the ports", remove([...path, "ports"]));
    const says = `has ports (${listed(rule.ports)}) but ${protocol === null ? "no protocol" : `${protocol} has none`}`;
    yield { path: [...path, "ports"], says, fixes: [fix], unless: [[...path, "protocol"]] };
  }
  for (const [position, text] of (rule.ports ?? []).entries()) {
    const { from = 1, to = 1 } = parsePorts(text) ?? {};
    const at = [...path, "ports", position];
    if (Math.min(from, to) < 1 || Math.max(from, to) > 65535)
      yield { path: at, says: `has the port ${text}; ports run from 1 to 65535` };
    else if (from > to) {
      yield {
        path: at,
        says: `has the ports ${text}, which end before they start`,
        fixes: [suggest(`Use ${to}-${from}`, set(at, `${to}-${from}`))],
      };
    }
  }
}

export const firewallRuleInvalid: Rule = {
  id: "firewall-rule-invalid",
  severity: "error",
  explanation:
    "A firewall rule has ports without a protocol that has them, a range that is reversed or outside 1 to 65535, or an unknown protocol.",
  *check({ design }) {
    for (const [key, { rules = [] }] of Object.entries(design.firewalls ?? {})) {
      for (const [position, rule] of rules.entries()) {
        for (const { says, ...fault } of faults(rule, ["firewalls", key, "rules", position])) {
          yield { ...fault, message: `Rule ${position + 1} of firewall ${key} ${says}.` };
        }
      }
    }
  },
};
