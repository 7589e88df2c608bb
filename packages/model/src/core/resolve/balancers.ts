import type { BalancerDesign } from "../design/design.ts";
import { canonicalAddress } from "../net/address.ts";
import { formatCidr, parseCidr } from "../net/range.ts";
import { clusterTypeOf } from "../registry.ts";
import { FAMILIES, type Path } from "../values.ts";
import { adoptionOf } from "./adoption.ts";
import { type Context, itemOf, toComplete } from "./context.ts";
import { groupBy } from "./maps.ts";
import { floatingIpOf, isManaged } from "./networks.ts";
import { fill } from "./patterns.ts";
import type { Balancer, Cluster, Listener, Machine, Network } from "./topology.ts";

type ListenerDesign = NonNullable<BalancerDesign["listeners"]>[number];

function listenerOf(stated: ListenerDesign & { port: number }, members: string[], path: Path): Listener {
  const { port, protocol = "tcp", method = "round-robin", check = true } = stated;
  const { path: asked = null, interval = 5, timeout = interval, retries = 3 } = typeof check === "object" ? check : {};
  return {
    port,
    protocol,
    memberPort: stated.member_port ?? port,
    method,
    from: [...new Set((stated.from ?? []).flatMap((text) => parseCidr(text) ?? []).map(formatCidr))],
    check: check === false ? null : { path: asked, interval, timeout, retries },
    members,
    description: stated.description || null,
    path,
  };
}

/** A cluster's listeners. One that the design states on the same port sets all but the members. */
function clusterListeners(cluster: Cluster, stated: Listener[]): Listener[] {
  return clusterTypeOf(cluster).endpointPorts.flatMap((port) => {
    const tuned = stated.find((each) => each.port === port && each.protocol === "tcp" && each.members.length === 0);
    if (tuned) tuned.members = cluster.controlPlanes;
    return tuned ? [] : listenerOf({ port }, cluster.controlPlanes, ["clusters", cluster.key, "balancer"]);
  });
}

/** The design's load balancers, as yet without chosen addresses. */
export function resolveBalancers(
  context: Context,
  networks: Map<string, Network>,
  clusters: Cluster[],
  machines: Machine[],
): Balancer[] {
  const entries = Object.entries(context.design.balancers ?? {});
  const byNode = groupBy(entries.length > 0 ? machines : [], ({ node }) => node);
  return entries.map(([key, stated]) => {
    const network = networks.get(stated.network ?? "");
    const hasRange = network && (isManaged(network) || FAMILIES.some((family) => network[family]?.static));
    const wish = stated.vip ?? (hasRange ? "auto" : "dhcp");
    const vip = canonicalAddress(wish);
    const listeners = (stated.listeners ?? []).flatMap(({ port, ...rest }, position) => {
      const members = [...new Set(rest.nodes)].flatMap((node) => byNode.get(node) ?? []).map(({ id }) => id);
      return port === undefined
        ? []
        : listenerOf({ port, ...rest }, members, ["balancers", key, "listeners", position]);
    });
    const fronted = clusters.filter(({ balancer }) => balancer === key);
    return toComplete<Balancer>({
      ...itemOf(context, key, fill(stated.name ?? `{design}-${key}`, { design: context.name }), stated),
      network: network?.key ?? null,
      vip,
      vipOrigin: wish === "auto" ? "chosen" : vip === null ? null : "stated",
      adopted: adoptionOf(stated.adopted),
      floatingIp: floatingIpOf(stated.floating_ip),
      listeners: [...listeners, ...fronted.flatMap((cluster) => clusterListeners(cluster, listeners))],
    });
  });
}

/** The interface by which a balancer reaches a machine: the one on its own network, or else the first. */
export function memberInterface(
  { network }: Balancer,
  { interfaces }: Machine,
): Machine["interfaces"][number] | undefined {
  return interfaces.find((nic) => nic.network === network) ?? interfaces[0];
}
