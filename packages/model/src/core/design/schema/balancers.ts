import { adoptedBalancer } from "./adoption.ts";
import { blocksOf, formerly, group, list, orFlag } from "./collections.ts";
import { choice, integer, matching, reference, text, token, tokenOrFlag } from "./scalars.ts";
import type { Extensions } from "./schema.ts";

const PORT = { min: 1, max: 65_535 };

const check = group("How it tells which members are well. With false, all get traffic.", {
  path: matching(/^\//, "a path, such as /healthz", "Ask for this over HTTP.", {
    default: "only connect",
    example: "/healthz",
  }),
  interval: integer("Seconds between checks.", { min: 1, default: 5 }),
  timeout: integer("Seconds to wait for an answer.", { min: 1, default: "the interval" }),
  retries: integer("Good answers that bring a member back.", { min: 1, max: 10, default: 3 }),
});

const listener = group("A port that it answers on, and the machines behind that.", {
  port: integer("The port.", { ...PORT, required: true, example: "80" }),
  protocol: choice(["tcp", "udp", "http", "https"], "What it carries. https is passed on, still encrypted.", {
    default: "tcp",
  }),
  nodes: list(reference("nodes", "The nodes whose machines get the traffic.")),
  member_port: integer("The port on those machines.", { ...PORT, default: "the same" }),
  method: choice(["round-robin", "least-connections", "source-ip", "source-ip-port"], "How it picks a machine.", {
    default: "round-robin",
  }),
  from: list(token("cidr", "The ranges that may connect.", { example: "203.0.113.0/24" }), { default: "any" }),
  check: orFlag(check),
});

export function balancer(extensions: Extensions) {
  return group("A load balancer: a card on the canvas.", {
    network: reference("networks", "The network that it answers on.", { required: true }),
    vip: token("address", "Its address. With dhcp, the cloud chooses.", {
      choices: ["auto", "dhcp"],
      default: "auto; dhcp on an existing network without a static range",
    }),
    floating_ip: tokenOrFlag("address", "A floating IP: true, or one that the project holds.", {
      family: "ipv4",
      default: false,
    }),
    listeners: list(listener, { help: "Its ports. A cluster that names it adds its own." }),
    name: text("What the platform calls it.", { kind: "pattern", default: "made from its key" }),
    adopted: adoptedBalancer,
    formerly,
    ...blocksOf(extensions, "balancer"),
  });
}
