import { valueAt } from "../../../core/design/json.ts";
import { canonicalAddress } from "../../../core/net/address.ts";
import { minorRelease } from "../../../core/resolve/cluster/releases.ts";
import type { Cluster, Machine } from "../../../core/resolve/topology.ts";
import { overridePath } from "../../../core/rules/support/cluster-settings.ts";
import { byPlace, named, type Rule, type RuleContext, remove, suggest } from "../../../core/rules/support/index.ts";
import type { JsonObject, Path } from "../../../core/values.ts";
import { controlPlaneParts, isVirtualIpDocument, linkPaths, patchesOf, statedAt } from "../patches.ts";
import { runningTalos } from "../releases.ts";

/** The kinds of document that came after Talos 1.8, by the minor release that brought them. */
const KINDS: Record<number, string> = {
  10: "Ethernet PCIDriverRebind UserVolume",
  11: "ExistingVolume RawVolume SwapVolume Zswap",
  12: "Bond Bridge DHCPv4 DHCPv6 DummyLink HCloudVIP Hostname Layer2VIP Link LinkAlias OOM RegistryAuth RegistryMirror RegistryTLS Resolver StaticHost TimeSync VLAN Wireguard",
  13: "BlackholeRoute Environment ExternalVolume ImageVerification KubeSpan RoutingRule TCPProbe VRF",
};
const SINCE = new Map(
  Object.entries(KINDS).flatMap(([minor, kinds]) => kinds.split(" ").map((kind) => [`${kind}Config`, Number(minor)])),
);

/** Older settings that Talos refuses beside the document that replaced them. */
const REPLACED: [place: string, kind: string][] = [
  ["machine.network.hostname", "HostnameConfig"],
  ["machine.network.nameservers", "ResolverConfig"],
  ["machine.time", "TimeSyncConfig"],
];

/** A place in a patch, and the end of a sentence that starts with the patch. */
type Fault = [within: Path, says: string];

function* versionFaults(cluster: Cluster, machine: Machine, patch: JsonObject): Generator<Fault> {
  const runs = runningTalos(cluster, machine);
  const since = SINCE.get(`${patch.kind}`) ?? 0;
  if (since > (minorRelease(runs) ?? since)) {
    yield [[], `is a ${patch.kind}, which needs Talos 1.${since}, and the cluster runs ${runs}.`];
  } else yield* formFaults(cluster, machine, patch);
}

/** The base configuration keeps the form of the release that the machine was built with. */
function* formFaults(cluster: Cluster, machine: Machine, patch: JsonObject): Generator<Fault> {
  const hasHostnameDocument = (minorRelease(machine.disks[0]?.image?.release?.version) ?? 0) >= 12;
  const last = (place: string) => statedAt(cluster, machine.cluster, place).at(-1)?.value;
  if (patch.kind === "HostnameConfig" && patch.$patch === undefined) {
    if (!hasHostnameDocument && last("machine.features.stableHostname") !== false)
      yield [[], "is a HostnameConfig, but a machine that was built before Talos 1.12 takes machine.network.hostname."];
    else if (hasHostnameDocument && patch.hostname && last("HostnameConfig.auto") !== "off")
      yield [[], 'sets a host name, which Talos refuses without auto: "off".'];
  }
  for (const [place, kind] of REPLACED) {
    if (!valueAt(patch, place.split("."))) continue;
    const hasDocument = last(`${kind}.kind`) !== undefined || (kind === "HostnameConfig" && hasHostnameDocument);
    if (!hasDocument || last(`${kind}.$patch`) === "delete") continue;
    const advice = kind === "HostnameConfig" ? " The node's name already sets the host name." : "";
    yield [place.split("."), `sets ${place}, which Talos refuses beside the ${kind} of 1.12.${advice}`];
  }
}

/** The addresses that a patch gives to links, each with its place. */
function addressesIn(patch: JsonObject): [Path, string][] {
  return [[], ...linkPaths(patch)].flatMap((link) => {
    const list = valueAt(patch, [...link, "addresses"]);
    return (Array.isArray(list) ? list : []).flatMap((item): [Path, string][] => {
      const address = canonicalAddress(`${valueAt(item, ["address"]) ?? item}`.split("/")[0] ?? "");
      // The same address on every machine's dummy or loopback link is meant.
      const isShared =
        patch.kind === "DummyLinkConfig" || /^(lo|dummy)/.test(`${valueAt(patch, [...link, "interface"])}`);
      return address && !isShared ? [[[...link, "addresses"], address]] : [];
    });
  });
}

/** Who has each address: by an interface, or by a patch. */
function holders(context: RuleContext, cluster: Cluster): Map<string, Set<Machine>> {
  const held = new Map<string, Set<Machine>>();
  const hold = (address: string | null, machine: Machine): void => {
    if (address) held.set(address, (held.get(address) ?? new Set()).add(machine));
  };
  for (const machine of context.membersOf(cluster)) {
    for (const { value } of patchesOf(cluster, machine.cluster))
      for (const [, address] of addressesIn(value)) hold(address, machine);
  }
  for (const { machine, nic } of held.size > 0 ? context.attachedTo(cluster.network ?? "") : []) {
    hold(nic.ipv4.address, machine);
    hold(nic.ipv6.address, machine);
  }
  return held;
}

export const talosPatch: Rule = {
  id: "talos-patch",
  severity: "error",
  explanation:
    "A patch would make Talos refuse a machine's configuration, or give two machines one address. It is a document that the running release lacks, names the host in another release's way, or gives a worker's own node what only control planes take. Other faults in a patch show when it is applied.",
  *check(context) {
    for (const cluster of context.topology.clusters.filter(({ type }) => type === "talos")) {
      const held = holders(context, cluster);
      const found = context.membersOf(cluster).flatMap((machine) =>
        patchesOf(cluster, machine.cluster).flatMap((patch) => {
          const place = overridePath(context, cluster, machine, patch);
          const faults = [...versionFaults(cluster, machine, patch.value)];
          // What a worker shares with the control planes, it simply does not get.
          if (machine.cluster?.role === "worker" && place[0] === "nodes") {
            const parts = isVirtualIpDocument(patch.value) ? [[]] : controlPlaneParts(patch.value);
            for (const part of parts)
              faults.push([part, `has ${part.join(".") || "a virtual IP"}, which only control planes take.`]);
          }
          for (const [within, address] of addressesIn(patch.value)) {
            const all = [...(held.get(address) ?? [])];
            if (all.length > 1) faults.push([within, `gives out ${address}, which ${named(all)} would then share.`]);
          }
          return faults.map(([within, says]) => ({ machine, says, path: [...place, ...within] }));
        }),
      );
      for (const [path, hits] of byPlace(found, (fault) => fault.path)) {
        const machines = [...new Set(hits.map(({ machine }) => machine))];
        yield {
          path,
          message: `A patch for ${named(machines)} ${hits[0].says}`,
          machines,
          fixes: [suggest("Remove it", remove(path))],
        };
      }
    }
  },
};
