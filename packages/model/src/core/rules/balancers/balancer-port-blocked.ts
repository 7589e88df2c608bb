import { contains, parseCidr } from "../../net/range.ts";
import { memberInterface } from "../../resolve/balancers.ts";
import { byKey } from "../../resolve/maps.ts";
import type { Network, Peer } from "../../resolve/topology.ts";
import { FAMILIES } from "../../values.ts";
import { opens } from "../clusters/cluster-port-blocked.ts";
import { byPlace, named, type Rule, suggest } from "../support/index.ts";

/** A balancer connects from addresses of its own on the member's network, which no design knows. */
function admits(peer: Peer, network: Network): boolean {
  if (peer.kind !== "cidr") return peer.kind === "any" || (peer.kind === "network" && peer.key === network.key);
  const range = parseCidr(peer.cidr);
  const subnets = FAMILIES.flatMap((family) => parseCidr(network[family]?.cidr ?? "") ?? []);
  return subnets.length === 0 || subnets.some((subnet) => range && contains(range, subnet));
}

export const balancerPortBlocked: Rule = {
  id: "balancer-port-blocked",
  severity: "warning",
  on: ({ isCloud }) => isCloud,
  explanation:
    "The firewalls of a load balancer's member do not admit it. It connects from addresses of its own on the member's network, so `self` does not cover it, and nor does a project's usual `default` group. An interface with an existing firewall is not checked.",
  *check(context) {
    const known = byKey(context.topology.firewalls);
    for (const balancer of context.topology.balancers) {
      for (const listener of balancer.listeners) {
        const [protocol, port] = [listener.protocol === "udp" ? "udp" : "tcp", listener.memberPort] as const;
        const blocked = context.machinesOf(listener.members).flatMap((machine) => {
          const nic = memberInterface(balancer, machine);
          const network = context.networks.get(nic?.network ?? "");
          if (!nic || !network) return [];
          const firewalls = nic.firewalls.flatMap((key) => known.get(key) ?? []);
          const rules = firewalls.flatMap((each) => each.rules).filter(({ direction }) => direction === "in");
          const isOpen =
            firewalls.length === 0
              ? machine.forwarding || context.platform.filtersPorts?.(network) === false
              : firewalls.some(({ existing }) => existing) ||
                rules.some(
                  (rule) => opens(rule, { protocol }, port) && rule.peers.some((peer) => admits(peer, network)),
                );
          return isOpen ? [] : { machine, network, firewall: firewalls[0]?.key };
        });
        for (const [path, hits] of byPlace(blocked, ({ firewall }) =>
          firewall ? ["firewalls", firewall] : listener.path,
        )) {
          const [{ firewall, network }] = hits;
          const machines = hits.map(({ machine }) => machine);
          const from = network.ipv4 || network.ipv6 ? `network:${network.key}` : "any";
          const value = { protocol, ports: port, from };
          yield {
            path,
            machines,
            message: firewall
              ? `Firewall ${firewall} does not let balancer ${balancer.key} reach ${protocol}/${port} on ${named(machines)}.`
              : `No firewall lets balancer ${balancer.key} reach ${protocol}/${port} on ${named(machines)}. Give them one, unless the project's default group opens it.`,
            fixes: firewall ? [suggest(`Open it to ${from}`, { op: "insert", path: [...path, "rules"], value })] : [],
            unless: [path],
          };
        }
      }
    }
  },
};
