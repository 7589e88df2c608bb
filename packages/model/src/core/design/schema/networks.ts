import type { Family } from "../../values.ts";
import { blocksOf, group, list, map, shorthand } from "./collections.ts";
import { choice, integer, text, token, tokenOrFlag } from "./scalars.ts";
import type { Extensions } from "./schema.ts";

const EXAMPLES = {
  ipv4: { cidr: "10.0.0.0/24", address: "10.0.0.1", range: "10.0.0.100-10.0.0.199" },
  ipv6: { cidr: "fd00:1::/64", address: "fd00:1::1", range: "fd00:1::100-fd00:1::1ff" },
};

function subnet(family: Family) {
  const { cidr, address, range } = EXAMPLES[family];
  return shorthand(
    "cidr",
    group(`Its ${family === "ipv4" ? "IPv4" : "IPv6"} subnet: a CIDR alone, or these keys.`, {
      cidr: token("cidr", "The subnet.", { family, example: cidr }),
      gateway: token("address", "Where machines send traffic for other networks.", {
        family,
        default: "the first usable address on nat and routed; a router's on isolated; else none",
        example: address,
      }),
      dhcp: tokenOrFlag("range", "The range that DHCP hands out; true to have one chosen.", {
        family,
        default: "false; true on a cloud",
        example: range,
      }),
      static: token("range", "The range that Topoform gives addresses from.", {
        family,
        default: "what is free; none on a bridge or existing network",
        example: range,
      }),
      reserved: list(token("range", "Addresses and ranges that no machine may take.", { family, example: range })),
      host_address: token("address", "The host's own address on the network.", { family, example: address }),
    }),
  );
}

const subnets = { ipv4: subnet("ipv4"), ipv6: subnet("ipv6") };

const route = group("A static route.", {
  to: token("cidr", "The destination.", { required: true, example: "10.8.0.0/16" }),
  via: token("address", "The next hop.", { required: true, example: "10.0.0.254" }),
});

/** The keys of a network, which `defaults.network` shares. */
export function networkKeys(extensions: Extensions) {
  return {
    mode: choice(
      ["isolated", "nat", "routed", "bridge", "existing"],
      "How it reaches the outside: not at all, by NAT, by routing, over a host's bridge, or as a network that is there already.",
      { default: "isolated" },
    ),
    ...subnets,
    bridge: text("The host's bridge: the one to join, or the name for a new one.", { example: "br0" }),
    vlan: integer("The VLAN tag of its traffic.", { example: "100" }),
    mtu: integer("The largest packet, in bytes.", { example: "1500" }),
    dns: list(token("address", "Resolvers for its machines.", { example: "9.9.9.9" }), {
      default: "the platform's resolver, where it has one",
    }),
    domain: text("Its DNS domain.", { kind: "pattern", example: "{network}.example.internal" }),
    routes: list(route, { help: "Static routes for its machines." }),
    per_host: map(
      "Subnet keys that differ for the machines on one host.",
      group("What differs on this host.", subnets),
      {
        section: "hosts",
      },
    ),
    name: text("What the platform calls it.", { kind: "pattern", default: "naming.network; its key, if existing" }),
    ...blocksOf(extensions, "network"),
  };
}
