import type { ClusterTraits, Overridable } from "../../cluster-traits.ts";
import { canonicalAddress, parseAddress } from "../../net/address.ts";
import { contains, parseCidr } from "../../net/range.ts";
import { isReservedLabel } from "../../resolve/cluster/labels.ts";
import { itemsOf, overridesOf } from "../../resolve/cluster/overrides.ts";
import { MAX_MASK_GAP } from "../../resolve/cluster/ranges.ts";
import { stepBetween } from "../../resolve/cluster/releases.ts";
import type { Cluster, Machine } from "../../resolve/topology.ts";
import { clusterRanges } from "../support/cluster-ranges.ts";
import { type OverrideFault, overrideFindings, overridePath } from "../support/cluster-settings.ts";
import { byPlace, quoted, type Rule, type RuleContext } from "../support/index.ts";

/** What is wrong with one item of an override, as the end of a sentence, or false. */
type Test = (item: string, machine: Machine, cluster: Cluster, type: ClusterTraits) => string | false;

const isRange: Test = (item) => !parseCidr(item) && "which is no range such as 10.42.0.0/16";

const TESTS: Partial<Record<Overridable, Test>> = {
  pods: isRange,
  services: isRange,
  controllerFlags: (item, _, cluster) =>
    item.includes("node-cidr-mask-size") &&
    clusterRanges(cluster).some(({ list, cidr }) => {
      const gap = (cluster.nodeMasks[cidr.family] ?? cidr.prefix) - cidr.prefix;
      return list === "pods" && (gap < 0 || gap > MAX_MASK_GAP);
    }) &&
    `but a node mask must be 0 to ${MAX_MASK_GAP} bits longer than the pod range's prefix`,
  dns: (item, _, { services }) => {
    const address = parseAddress(item);
    const ranges = services.flatMap((text) => parseCidr(text) ?? []);
    return !(address && ranges.some((cidr) => contains(cidr, address))) && `which is outside ${services.join(" and ")}`;
  },
  address: (item, { interfaces }) => {
    const addresses = interfaces.flatMap(({ ipv4, ipv6 }) => [ipv4, ipv6]);
    return (
      !addresses.some(({ mode, address }) => mode === "dhcp" || (address && address === canonicalAddress(item))) &&
      "which is not the address of every machine that gets it. The cluster's network chooses the address"
    );
  },
  labels: (item, machine, _, type) =>
    (!type.controlPlanesSetAnyLabel || machine.cluster?.role === "worker") &&
    isReservedLabel(item.split("=")[0] ?? "") &&
    "a label that Kubernetes lets no node give itself. Set it with kubectl label",
  taints: (item) =>
    !/^[^=:\s]+(=[^:\s]*)?:(NoSchedule|PreferNoSchedule|NoExecute)$/.test(item) &&
    "which is no taint such as key=value:NoSchedule",
  role: (item, machine) =>
    item !== machine.cluster?.role.replace("-", "") && "which is not the role of every machine that gets it",
  kubernetes: (item, _, { running }) =>
    stepBetween(running.kubernetes, /:(v\d+\.\d+\.\d+)/.exec(item)?.[1] ?? null) !== null &&
    `but the cluster runs Kubernetes ${running.kubernetes}. Upgrade it through kubernetes`,
};

function* valueFaults(context: RuleContext, cluster: Cluster, machine: Machine): Generator<OverrideFault> {
  const type = context.typeOf(cluster);
  for (const [setting, test] of Object.entries(TESTS) as [Overridable, Test][]) {
    for (const override of overridesOf(type, cluster, machine.cluster, setting)) {
      const isRanges = test === isRange;
      // An input or another machine's address is known only later, and the export needs the ranges now.
      for (const item of itemsOf(override.value).filter((each) => isRanges || !each.includes("<<"))) {
        const fault = test(item, machine, cluster, type);
        if (fault)
          yield { machine, path: overridePath(context, cluster, machine, override), says: `${quoted(item)}, ${fault}` };
      }
    }
  }
}

function* nameFaults(context: RuleContext, cluster: Cluster, members: Machine[]): Generator<OverrideFault> {
  const type = context.typeOf(cluster);
  const names = members.map((machine) => {
    const override = overridesOf(type, cluster, machine.cluster, "name").at(-1);
    return { machine, override, name: `${override?.value ?? machine.name}` };
  });
  for (const [, namesakes] of byPlace(names, ({ name }) => [name])) {
    for (const { machine, override, name } of namesakes.length > 1 ? namesakes : []) {
      if (!override || overridesOf(type, cluster, machine.cluster, "nameSuffix").length > 0) continue;
      const says = `${quoted(name)}, which names ${namesakes.length} members. Each needs a name of its own`;
      yield { machine, path: overridePath(context, cluster, machine, override), says };
    }
  }
}

export const clusterOverride: Rule = {
  id: "cluster-override",
  severity: "error",
  explanation:
    "`config` or `patches` override a setting with a value that its own key would not take: a range, a node mask, the DNS address, a node's name, address, role, labels or taints, or the Kubernetes version. Ranges and the plug-in that are set there also meet every other rule, as `pods`, `services` and `cni` do.",
  *check(context) {
    for (const cluster of context.topology.clusters) {
      const members = context.membersOf(cluster);
      const faults = [
        ...members.flatMap((machine) => [...valueFaults(context, cluster, machine)]),
        ...nameFaults(context, cluster, members),
      ];
      yield* overrideFindings(cluster, faults);
    }
  },
};
