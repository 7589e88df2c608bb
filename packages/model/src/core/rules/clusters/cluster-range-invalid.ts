import { FAMILY_NAMES, familyOf } from "../../net/address.ts";
import { formatCidr } from "../../net/range.ts";
import type { Cluster } from "../../resolve/topology.ts";
import { FAMILIES, type Family } from "../../values.ts";
import { clusterRanges } from "../support/cluster-ranges.ts";
import { setRanges, settingPath } from "../support/cluster-settings.ts";
import { type Finding, type Rule, type RuleContext, repeats, suggest } from "../support/index.ts";

/** The API server refuses a service range of more than 20 bits. */
const WIDEST_SERVICES: Record<Family, number> = { ipv4: 12, ipv6: 108 };

/** The families in which all of a cluster's members have an address on its network. */
function memberFamilies(context: RuleContext, cluster: Cluster): Family[] {
  const nics = context
    .membersOf(cluster)
    .flatMap(({ interfaces }) => interfaces.find((nic) => nic.network === cluster.network) ?? []);
  return FAMILIES.filter((family) => nics.every((nic) => nic[family].mode !== "none"));
}

function familyFaults(context: RuleContext, cluster: Cluster): Omit<Finding, "path"> | null {
  const { key, pods, services } = cluster;
  const [podFamily, serviceFamily] = [pods, services].map(([first]) => first && familyOf(first));
  if (!podFamily || !serviceFamily) return null;
  const available = memberFamilies(context, cluster);
  const [usable] = available;
  if (usable && !available.includes(serviceFamily)) {
    const rangeFor = (ranges: string[], spare: string): string[] => [
      ranges.find((text) => familyOf(text) === usable) ?? spare,
    ];
    const [spare, spareServices] =
      usable === "ipv6" ? (["fd00:42::/56", "fd00:43::/112"] as const) : (["10.42.0.0/16", "10.43.0.0/16"] as const);
    const edits = [
      setRanges(context, cluster, "pods", rangeFor(pods, spare)),
      setRanges(context, cluster, "services", rangeFor(services, spareServices)),
    ];
    return {
      message: `The first service range of cluster ${key}, ${services[0]}, is ${FAMILY_NAMES[serviceFamily]}, but its members have only ${FAMILY_NAMES[usable]} on ${cluster.network}.`,
      fixes: [suggest(`Use ${FAMILY_NAMES[usable]} ranges`, ...edits)],
    };
  }
  if (podFamily === serviceFamily) return null;
  return {
    message: `Cluster ${key} has ${pods[0]} first for pods but ${services[0]} first for services. Both lists must start with the same family.`,
    fixes:
      pods.length === 2 ? [suggest("Swap the pod ranges", setRanges(context, cluster, "pods", pods.toReversed()))] : [],
  };
}

export const clusterRangeInvalid: Rule = {
  id: "cluster-range-invalid",
  severity: "error",
  explanation:
    "Kubernetes would refuse a cluster's ranges: two of one family in a list, a service range wider than /12 or /108, pods and services that start with different families, or a first service range of a family that the members have no address in.",
  *check(context) {
    for (const cluster of context.topology.clusters) {
      const { key } = cluster;
      const ranges = clusterRanges(cluster);
      for (const [first, { list, text }] of repeats(ranges, (range) => `${range.list} ${range.cidr.family}`)) {
        yield {
          path: settingPath(context, cluster, list),
          message: `Cluster ${key} has both ${first.text} and ${text} for ${list}; Kubernetes takes one range of each family.`,
        };
      }
      for (const { list, position, text, cidr } of ranges) {
        const widest = WIDEST_SERVICES[cidr.family];
        if (list !== "services" || cidr.prefix >= widest) continue;
        const narrower = formatCidr({ ...cidr, prefix: widest });
        const path = settingPath(context, cluster, list);
        yield {
          path,
          message: `The service range ${text} of cluster ${key} is wider than /${widest}, the most that Kubernetes takes.`,
          fixes: [
            suggest(`Use ${narrower}`, setRanges(context, cluster, list, cluster.services.with(position, narrower))),
          ],
        };
      }
      const fault = familyFaults(context, cluster);
      const unless = [
        ["clusters", key],
        ["networks", cluster.network ?? ""],
      ];
      if (fault) yield { ...fault, path: settingPath(context, cluster, "services"), unless };
    }
  },
};
