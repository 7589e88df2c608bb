import { FAMILY_NAMES } from "../../net/address.ts";
import { vipSubnet } from "../../resolve/addresses/vips.ts";
import { isManaged, subnetsOn } from "../../resolve/networks.ts";
import { states } from "../../resolve/specs.ts";
import type { Interface } from "../../resolve/topology.ts";
import { FAMILIES } from "../../values.ts";
import { lacksCidr } from "../support/guests.ts";
import { eachMember, type Finding, type Rule, type RuleContext, remove, set, suggest } from "../support/index.ts";
import { claimPath, interfacePath, readdress } from "../support/readdress.ts";

/** Whether the export can know the address of a member's interface. On a cloud the port tells it. */
function hasKnownAddress({ platform }: RuleContext, { ipv4, ipv6 }: Interface): boolean {
  return [ipv4.mode, ipv6.mode].some((mode) => mode === "static" || (mode === "dhcp" && platform.isCloud));
}

function members(context: RuleContext): Finding[] {
  return eachMember(context, (machine, cluster, flag) => {
    const network = context.networks.get(cluster.network ?? "");
    if (!network) return;
    const nic = machine.interfaces.find((candidate) => candidate.network === network.key);
    const unless = [
      ...context.places(machine, "interfaces"),
      ...context.networkPlaces(network, "ipv4", "ipv6", "per_host", "mode"),
    ];
    const subnets = subnetsOn(network, machine.host);
    const family = FAMILIES.find(
      (candidate) => subnets[candidate] && (subnets[candidate].static || isManaged(network)),
    );
    if (!nic) {
      const path = context.ownPath(machine, "interfaces");
      const fixes =
        family || context.platform.isCloud
          ? [suggest(`Connect it to ${network.key}`, { op: "insert", path, value: network.key })]
          : [];
      flag(path, `is in cluster ${cluster.key}, but not on its network ${network.key}.`, { fixes, unless });
    } else if (!hasKnownAddress(context, nic) && !lacksCidr(context, network, "ipv4")) {
      const fixes = family
        ? [suggest("Give it a static address", set(interfacePath(context, machine, nic, family), "auto"))]
        : [];
      const advice = family
        ? ""
        : ` State one, or give the network a cidr${isManaged(network) ? "" : " and a static range"}.`;
      flag(
        nic.path,
        `is in cluster ${cluster.key}, but its address on ${network.key} cannot be known at apply time.${advice}`,
        { fixes, unless },
      );
    }
  });
}

function* virtualIps(context: RuleContext): Generator<Finding> {
  for (const claim of context.addressing.suspects) {
    const { owner, network, parsed, family, address } = claim;
    if (
      owner.holder?.section !== "clusters" ||
      (parsed ? claim.obstacle !== "outside" : !isManaged(network) || lacksCidr(context, network, family))
    )
      continue;
    yield {
      path: claimPath(claim),
      message: `The virtual IP ${address} of ${owner.holder.label} is outside its network ${network.key} (${parsed?.subnet.cidr ?? `no ${FAMILY_NAMES[family]} CIDR`}).`,
      fixes: readdress(context, [claim]),
      unless: context.networkPlaces(network, family, "per_host"),
    };
  }
  for (const { key, vip, vipOrigin, network: name, controlPlanes } of context.topology.clusters) {
    const network = context.networks.get(name ?? "");
    const founder = context.machines.get(controlPlanes[0] ?? "");
    if (!network || vip !== null || vipOrigin === null || lacksCidr(context, network, "ipv4")) continue;
    if (FAMILIES.some((family) => vipSubnet(network, founder, family, null))) continue;
    const path = ["clusters", key, "vip"];
    yield {
      path,
      message: `Cluster ${key} has vip: auto, but network ${network.key} has no ${isManaged(network) ? "CIDR" : "static range"} to choose it from.`,
      fixes: [suggest("Do without a virtual IP", remove(path), remove(["clusters", key, "floating_ip"]))],
      unless: context.networkPlaces(network, "ipv4", "ipv6"),
    };
  }
}

export const clusterNetwork: Rule = {
  id: "cluster-network",
  severity: "error",
  explanation:
    "A member is not on the cluster's network, or its address there comes from DHCP and so cannot be known at apply time (on a cloud it can); or the virtual IP is outside that network, or there is no range to choose it from.",
  *check(context) {
    yield* members(context);
    yield* virtualIps(context);
    for (const cluster of context.topology.clusters) {
      const path = ["clusters", cluster.key, "network"];
      if (cluster.network !== null || cluster.controlPlanes.length === 0 || states(context.design, path)) continue;
      const unless = [
        path,
        ...context.machinesOf(cluster.controlPlanes).flatMap((machine) => context.places(machine, "interfaces")),
      ];
      yield {
        path,
        message: `Cluster ${cluster.key} names no network, and its first control plane is on none.`,
        unless,
      };
    }
  },
};
