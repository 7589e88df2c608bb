import { isManaged, isRouted, rangesInUse } from "../../resolve/networks.ts";
import type { Machine } from "../../resolve/topology.ts";
import type { SubnetView } from "../support/addressing.ts";
import { byPlace, type Finding, listed, type Rule, type RuleContext } from "../support/index.ts";
import { moveSubnet } from "../support/stated-subnets.ts";

/** The router, or the host's routing table, that has a route to the subnet. Null if there is none. */
function routerOf({ platform }: RuleContext, { network, parsed }: SubnetView): string | null {
  if (platform.isCloud) return isRouted(network) ? `router ${platform.routerOf?.(network) ?? ""}` : null;
  return isRouted(network) || (isManaged(network) && parsed.hostAddress) ? "host" : null;
}

/** Whether no host has both networks. */
function onSeparateHosts(context: RuleContext, a: SubnetView, b: SubnetView): boolean {
  if (!context.platform.definesNetworksPerHost || context.hosts.size < 2) return false;
  const hostsOf = ({ network }: SubnetView): Set<string | null> =>
    new Set(context.attachedTo(network.key).map(({ machine }) => machine.host));
  const [ours, theirs] = [hostsOf(a), hostsOf(b)];
  return ours.size > 0 && theirs.size > 0 && ![...ours].some((host) => theirs.has(host));
}

/** For each network, a machine that it shares with each other network. */
function bridgingMachines({ topology }: RuleContext): Map<string, Machine> {
  const machines = new Map<string, Machine>();
  for (const machine of topology.machines) {
    for (const a of machine.interfaces) {
      for (const b of machine.interfaces)
        if (a !== b && !machines.has(`${a.network} ${b.network}`)) machines.set(`${a.network} ${b.network}`, machine);
    }
  }
  return machines;
}

function* overlapping(context: RuleContext): Generator<{ view: SubnetView; other: SubnetView; why: string | null }> {
  const views = context.addressing.views.filter(
    ({ network, host, family, parsed }) => host === null || parsed.subnet.cidr !== network[family]?.cidr,
  );
  const sorted = views.toSorted(
    (a, b) => Number(a.parsed.cidr.start - b.parsed.cidr.start) || a.parsed.cidr.prefix - b.parsed.cidr.prefix,
  );
  let bridging: Map<string, Machine> | undefined;
  const harm = (a: SubnetView, b: SubnetView): string | null => {
    bridging ??= bridgingMachines(context);
    const machine = bridging.get(`${a.network.key} ${b.network.key}`);
    if (machine) return `${machine.name} is on both`;
    const router = routerOf(context, a);
    if (router === null || router !== routerOf(context, b) || onSeparateHosts(context, a, b)) return null;
    return `${context.platform.title} routes both`;
  };
  let open: SubnetView[] = [];
  for (const view of sorted) {
    open = open.filter((other) => other.parsed.cidr.end >= view.parsed.cidr.start);
    const rivals = open.filter(
      (other) =>
        other.network !== view.network &&
        other.family === view.family &&
        (other.host === null || view.host === null || other.host === view.host),
    );
    const other = rivals.find((rival) => harm(view, rival)) ?? rivals[0];
    if (other) yield { view, other, why: harm(view, other) };
    open.push(view);
  }
}

export const networkOverlap: Rule = {
  id: "network-overlap",
  severity: "error",
  explanation:
    "Two networks share addresses. It is an error where a machine is on both or the platform routes both, since packets would go to the wrong one. Otherwise it is a warning: separate networks may reuse a range on purpose.",
  check(context) {
    const places = byPlace(overlapping(context), ({ view }) =>
      context.subnetPath(view.network, view.host, view.family, "cidr"),
    );
    return places.map(([path, hits]): Finding => {
      const { view, other, why } = hits.find((hit) => hit.why) ?? hits[0];
      const networks = listed(hits.map((hit) => hit.view.network.key));
      const pair = `${networks} (${view.parsed.subnet.cidr}) and ${other.network.key} (${other.parsed.subnet.cidr})`;
      const movable = hits.length === 1 ? [view, other] : [];
      // Moving a network renumbers its machines, so the emptier one comes first.
      movable.sort((a, b) => context.attachedTo(a.network.key).length - context.attachedTo(b.network.key).length);
      return {
        path,
        severity: why ? "error" : "warning",
        message: `Networks ${pair} overlap${why ? `, and ${why}` : ""}.`,
        fixes: movable.flatMap((candidate) => moveSubnet(context, candidate, rangesInUse(context.topology))),
      };
    });
  },
};
