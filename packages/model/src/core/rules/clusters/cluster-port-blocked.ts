import type { Flow } from "../../cluster-traits.ts";
import { hasFirewalls } from "../../design/schema/schema.ts";
import type { Edit } from "../../edits/edit.ts";
import { parseAddress } from "../../net/address.ts";
import { contains, parseCidr } from "../../net/range.ts";
import { byKey, groupBy } from "../../resolve/maps.ts";
import type { Cluster, Firewall, FirewallRule, Peer } from "../../resolve/topology.ts";
import type { JsonObject } from "../../values.ts";
import { type Attachment, byPlace, type Rule, type RuleContext, suggest } from "../support/index.ts";

export function opens({ protocol, ports }: FirewallRule, flow: Pick<Flow, "protocol">, port: number): boolean {
  return (
    protocol === null ||
    (protocol === flow.protocol && (ports.length === 0 || ports.some(({ from, to }) => from <= port && port <= to)))
  );
}

/** A function that tells whether a peer of a firewall's rule takes in a member. */
function peerMatcher(context: RuleContext, peer: Peer, firewall: string): (member: Attachment) => boolean {
  const cidr = peer.kind === "cidr" ? parseCidr(peer.cidr) : null;
  return ({ machine, nic }) => {
    if (cidr) {
      const { mode, address } = nic[cidr.family];
      const known =
        parseAddress(address ?? "") ??
        context.addressing.viewOf(context.networks.get(nic.network)?.[cidr.family] ?? null)?.parsed.cidr;
      // An address that only the cloud knows gets the benefit of the doubt.
      return mode !== "none" && (!known || contains(cidr, known));
    }
    if (peer.kind === "network") return peer.key === nic.network;
    if (peer.kind === "node") return peer.key === machine.node;
    if (peer.kind === "firewall") return nic.firewalls.includes(peer.key);
    return peer.kind === "any" || nic.firewalls.includes(firewall);
  };
}

/** Whether the firewalls let a port through, in one direction, for all of these members or for the operator. */
function allows(
  context: RuleContext,
  firewalls: Firewall[],
  direction: "in" | "out",
  flow: Flow,
  port: number,
  others: Attachment[] | null,
): boolean {
  const isOpen = ({ rules }: Firewall): boolean =>
    direction === "out" && !rules.some((rule) => rule.direction === "out");
  if (firewalls.some(isOpen)) return true;
  const peers = firewalls.flatMap(({ key, rules }) =>
    rules
      .filter((rule) => rule.direction === direction && opens(rule, flow, port))
      .flatMap((rule) => rule.peers.map((peer) => ({ peer, key }))),
  );
  if (others === null) return peers.some(({ peer }) => peer.kind !== "self");
  const matchers = peers.map(({ peer, key }) => peerMatcher(context, peer, key));
  return others.every((member) => matchers.some((matches) => matches(member)));
}

function isControlPlane({ machine }: Attachment): boolean {
  return machine.cluster?.role === "control-plane";
}

function blockedPorts(
  context: RuleContext,
  flows: Flow[],
  firewalls: Firewall[],
  guarded: Attachment[],
  members: Attachment[],
): Record<"in" | "out", string[]> {
  const among = (group: Attachment[], who: Flow["from"]): Attachment[] =>
    who === "control-planes" ? group.filter(isControlPlane) : group;
  const blocked: Record<"in" | "out", string[]> = { in: [], out: [] };
  for (const flow of flows) {
    for (const direction of flow.from === "operator" ? (["in"] as const) : (["in", "out"] as const)) {
      const [near, far] = direction === "in" ? [flow.to, flow.from] : [flow.from, flow.to];
      const ours = among(guarded, near);
      // No firewall stands between a machine and itself.
      const others =
        far === "operator" ? null : among(members, far).filter((member) => ours.length > 1 || member !== ours[0]);
      if (ours.length === 0 || others?.length === 0) continue;
      for (const port of flow.vital)
        if (!allows(context, firewalls, direction, flow, port, others))
          blocked[direction].push(`${flow.protocol}/${port}`);
    }
  }
  return blocked;
}

function openingRules(cluster: Cluster, flows: Flow[], peers: string[], sides: string[]): JsonObject[] {
  const groups = groupBy(flows, ({ protocol, from }) => `${protocol} ${from === "operator"}`);
  return [...groups.values()].flatMap((group) => {
    const ports = group.flatMap((flow) => flow.ports);
    const rule = {
      protocol: group[0]?.protocol ?? "tcp",
      ...(ports.length > 0 && { ports: ports.map((text) => Number(text) || text) }),
    };
    if (group[0]?.from === "operator")
      return sides.includes("from")
        ? [
            {
              ...rule,
              from: `network:${cluster.network}`,
              description: `The ${cluster.distribution} API of ${cluster.key}, for the apply`,
            },
          ]
        : [];
    return sides.map((side) => ({
      ...rule,
      [side]: peers.length === 1 ? (peers[0] ?? "") : peers,
      description: `Members of ${cluster.key}`,
    }));
  });
}

export const clusterPortBlocked: Rule = {
  id: "cluster-port-blocked",
  severity: "warning",
  on: hasFirewalls,
  explanation:
    "The managed firewalls on a member's cluster interface block ports that the cluster needs: the API, joining, etcd, the kubelet, the network plug-in's tunnel, or an API that the apply uses. The fix adds the rules, and admits the apply from the cluster's own network only. An interface that also has an existing firewall is not checked.",
  *check(context) {
    const known = byKey(context.topology.firewalls);
    for (const cluster of context.topology.clusters) {
      const members = context.membersOf(cluster).flatMap((machine) => {
        const nic = machine.interfaces.find((candidate) => candidate.network === cluster.network);
        return nic ? { machine, nic } : [];
      });
      // What comes through a floating IP is another rule's.
      const floats = members.some(({ nic }) => nic.floatingIp !== false);
      const flows = context
        .typeOf(cluster)
        .flows(cluster, context.machines.get(cluster.controlPlanes[0] ?? ""))
        .filter(({ from }) => from !== "operator" || !floats);
      const found = [...groupBy(members, ({ nic }) => nic.firewalls.join() || null).values()].flatMap((guarded) => {
        const firewalls = guarded[0]?.nic.firewalls.flatMap((key) => known.get(key) ?? []) ?? [];
        const [first] = firewalls;
        if (!first || firewalls.some(({ existing }) => existing)) return [];
        const blocked = blockedPorts(context, flows, firewalls, guarded, members);
        return blocked.in.length + blocked.out.length > 0 ? { key: first.key, guarded, blocked } : [];
      });
      for (const [path, hits] of byPlace(found, ({ key }) => ["firewalls", key])) {
        const [{ key }] = hits;
        const sides = [
          hits.some(({ blocked }) => blocked.in.length > 0) ? "from" : [],
          hits.some(({ blocked }) => blocked.out.length > 0) ? "to" : [],
        ].flat();
        const peers = members.every(({ nic }) => nic.firewalls.includes(key))
          ? ["self"]
          : [...new Set(members.map(({ machine }) => `node:${machine.node}`))];
        const edits = openingRules(cluster, flows, peers, sides).map(
          (value): Edit => ({ op: "insert", path: [...path, "rules"], value }),
        );
        const ports = new Set(hits.flatMap(({ blocked }) => [...blocked.in, ...blocked.out]));
        yield {
          path,
          message: `Firewall ${key} blocks ${[...ports].join(", ")}, which cluster ${cluster.key} needs.`,
          machines: hits.flatMap(({ guarded }) => guarded.map(({ machine }) => machine)),
          fixes: [suggest("Open the cluster's ports", ...edits)],
          unless: [path],
        };
      }
    }
  },
};
