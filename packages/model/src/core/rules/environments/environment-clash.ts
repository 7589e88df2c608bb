import { claimsOf } from "../../edits/operations/claims.ts";
import { joinedAddresses, type Neighbour } from "../../environments/neighbours.ts";
import { overlaps, parseCidr } from "../../net/range.ts";
import { isManaged } from "../../resolve/networks.ts";
import type { Network, Topology } from "../../resolve/topology.ts";
import { FAMILIES } from "../../values.ts";
import { byPlace, type Finding, listed, type Rule, type RuleContext } from "../support/index.ts";
import { nameOf, sharesSite, twinOf } from "./sharing.ts";

/** Kinds of claim that are judged more closely here than by equality. */
const JUDGED_APART = ["Addresses", "Subnets", "Pinned CPUs", "PCI devices"];
/** A cloud lets two things have one name. */
const isName = (kind: string): boolean => kind.endsWith(" names");

function* addresses({ topology }: RuleContext, other: Neighbour, isNear: boolean): Generator<Finding> {
  const theirs = new Map(joinedAddresses(other.topology).map((each) => [each.address, each.holder]));
  const both = joinedAddresses(topology).filter(({ address }) => theirs.has(address));
  for (const [path, hits] of byPlace(both, (each) => each.path)) {
    const pairs = hits.map(({ address }) => `${address} (${theirs.get(address)})`);
    yield {
      path,
      severity: isNear ? "error" : "warning",
      message: `${listed(pairs)} ${hits.length === 1 ? "is" : "are"} taken by ${nameOf(other)}${isNear ? "" : ", which matters if both are on one network"}.`,
    };
  }
}

function* subnets(context: RuleContext, other: Neighbour): Generator<Finding> {
  // Hosts route to a network that they have an address on; a cloud, to those that share a router.
  const routed = ({ networks }: Topology) =>
    networks.filter(isManaged).flatMap((network: Network) =>
      FAMILIES.flatMap((family) => {
        const subnet = network[family];
        const router = context.platform.isCloud ? context.platform.routerOf?.(network) : subnet?.hostAddress && "host";
        const cidr = parseCidr(subnet?.cidr ?? "");
        return router && subnet && cidr ? { network, family, router, cidr, text: subnet.cidr } : [];
      }),
    );
  const theirs = routed(other.topology);
  for (const { network, family, router, cidr, text } of routed(context.topology)) {
    const rival = theirs.find((each) => each.router === router && overlaps(each.cidr, cidr));
    if (!rival) continue;
    const message = `Network ${network.key} (${text}) overlaps ${rival.network.name} (${rival.text}) of ${nameOf(other)}. Give one of them another range.`;
    yield { path: context.networkPath(network, family), message };
  }
}

function* hardware(context: RuleContext, other: Neighbour): Generator<Finding> {
  for (const host of context.topology.hosts) {
    const twin = twinOf(context, host, other.topology);
    const held = ({ pin, devices }: Topology["machines"][number]): string[] => [
      ...(pin?.threads ?? []).map((thread) => `thread ${thread}`),
      ...devices.flatMap(({ pci }) => (pci ? `device ${pci}` : [])),
    ];
    const theirs = new Set(other.topology.machines.filter((each) => each.host === twin?.key).flatMap(held));
    for (const machine of context.topology.machines.filter((each) => each.host === host.key)) {
      const both = held(machine).filter((each) => theirs.has(each));
      if (both.length === 0) continue;
      const hasDevice = both.some((each) => each.startsWith("device"));
      yield {
        path: context.pathOf(machine, hasDevice ? "devices" : "pin"),
        severity: hasDevice ? "error" : "warning",
        machines: [machine],
        message: `${machine.name} has ${listed(both)} of host ${host.key}, and so does ${nameOf(other)}.`,
      };
    }
  }
}

function* identities({ topology, platform }: RuleContext, other: Neighbour): Generator<Finding> {
  const theirs = claimsOf(other.topology);
  for (const [kind, values] of claimsOf(topology)) {
    const taken = new Set(theirs.get(kind));
    const both = JUDGED_APART.includes(kind) ? [] : values.filter((value) => taken.has(value));
    if (both.length === 0) continue;
    yield {
      path: ["name"],
      severity: platform.isCloud && isName(kind) ? "warning" : "error",
      message: `${kind} that ${nameOf(other)} has too: ${listed(both.map(String))}. Override them in one of the two.`,
    };
  }
}

export const environmentClash: Rule = {
  id: "environment-clash",
  severity: "error",
  explanation:
    "Two environments at one site have the same name for something, or the same address, MAC, VM id, device or routed subnet. They are at one site if they use one endpoint or one cloud and region, or where there is neither, one host. An address that two sites have is a warning, since they may still share a network.",
  *check(context) {
    for (const other of context.neighbours) {
      const isNear = sharesSite(context, other.topology);
      yield* addresses(context, other, isNear);
      if (isNear) yield* [...subnets(context, other), ...hardware(context, other), ...identities(context, other)];
    }
  },
};
