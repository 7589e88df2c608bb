import { isCloud } from "../../design/schema/schema.ts";
import { byKey } from "../../resolve/maps.ts";
import type { Cluster, Interface, Machine } from "../../resolve/topology.ts";
import { byPlace, listed, type Rule } from "../support/index.ts";
import { opens } from "./cluster-port-blocked.ts";

const [SSH, KUBERNETES_API] = [22, 6443];

/** The ports that are reached through a floating IP on an interface. */
function outsidePorts(cluster: Cluster, machine: Machine, nic: Interface, applyPort: number | undefined): number[] {
  const holdsVip = machine.cluster?.role === "control-plane" && nic.network === cluster.network;
  return [
    ...(applyPort && nic.floatingIp !== false ? [applyPort] : []),
    ...(holdsVip && cluster.floatingIp !== false ? [KUBERNETES_API] : []),
  ];
}

export const clusterApiClosed: Rule = {
  id: "cluster-api-closed",
  severity: "warning",
  on: isCloud,
  explanation:
    "A cluster is reached through floating IPs, but its firewall admits no outside address to its API. Add a rule from the addresses that you work from; no fix can know them.",
  *check(context) {
    const known = byKey(context.topology.firewalls);
    for (const cluster of context.topology.clusters) {
      const { applyPort } = context.typeOf(cluster);
      const closed = context.membersOf(cluster).flatMap((machine) =>
        machine.interfaces.flatMap((nic) => {
          const firewalls = nic.firewalls.flatMap((key) => known.get(key) ?? []);
          const [first] = firewalls;
          if (!first || firewalls.some(({ existing }) => existing)) return [];
          const fromOutside = firewalls
            .flatMap(({ rules }) => rules)
            .filter(
              ({ direction, peers }) =>
                direction === "in" && peers.some(({ kind }) => kind === "any" || kind === "cidr"),
            );
          return outsidePorts(cluster, machine, nic, applyPort)
            .filter((port) => !fromOutside.some((rule) => opens(rule, { protocol: "tcp" }, port)))
            .map((port) => ({ machine, port, key: first.key }));
        }),
      );
      for (const [path, hits] of byPlace(closed, ({ key }) => ["firewalls", key])) {
        const ports = [...new Set(hits.map(({ port }) => port))];
        const all = applyPort ? ports : [SSH, ...ports];
        yield {
          path,
          severity: ports.some((port) => port === applyPort) ? "error" : "warning",
          message: `Firewall ${hits[0].key} lets nobody outside reach cluster ${cluster.key} on TCP ${listed(ports)}. Add a rule from your own address, such as { protocol: tcp, ports: [${all.join(", ")}], from: 203.0.113.7/32 }.`,
          machines: [...new Set(hits.map(({ machine }) => machine))],
          unless: [path],
        };
      }
    }
  },
};
