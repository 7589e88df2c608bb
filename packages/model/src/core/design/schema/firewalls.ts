import { blocksOf, formerly, group, list } from "./collections.ts";
import { flag, text, token } from "./scalars.ts";
import type { Extensions } from "./schema.ts";

const PEERS = "a CIDR, any, self, network:KEY, node:KEY or firewall:KEY";
const peer = { choices: ["any", "self"], example: "10.0.0.0/24" };

const rule = group("Traffic to allow: coming in, or with to, going out.", {
  protocol: token("text", "The protocol, by name or number.", {
    choices: ["tcp", "udp", "icmp", "icmpv6", "sctp", "vrrp", "gre", "esp", "ah", "any"],
    default: "any",
  }),
  ports: list(token("ports", "Ports and ranges of ports.", { example: "30000-32767" }), { default: "all" }),
  from: list(token("peer", `Where traffic may come from: ${PEERS}.`, peer)),
  to: list(token("peer", `Where traffic may go: ${PEERS}.`, peer)),
});

export function firewall(extensions: Extensions) {
  return group("A security group.", {
    rules: list(rule, {
      help: "What it allows. Traffic in is refused unless a rule allows it; traffic out is open until a rule has to.",
    }),
    existing: flag("It is there already, and the export does not manage it.", { default: false }),
    name: text("What the platform calls it.", { kind: "pattern", default: "naming.firewall; its key, if existing" }),
    formerly,
    ...blocksOf(extensions, "firewall"),
  });
}
