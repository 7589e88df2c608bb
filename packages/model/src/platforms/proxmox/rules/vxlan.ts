import type { Fix } from "../../../core/problem.ts";
import { isManaged } from "../../../core/resolve/networks.ts";
import type { Network, Topology } from "../../../core/resolve/topology.ts";
import type { Finding, RuleContext, RuleExtension } from "../../../core/rules/support/index.ts";
import { eachNetwork, ignoredInMode, listed, set, suggest } from "../../../core/rules/support/index.ts";
import { FAMILIES } from "../../../core/values.ts";

export function stretchNetwork(network: Network, { hosts }: Topology): Fix | null {
  const servesDhcp = FAMILIES.some((family) => network[family]?.dhcpOrigin);
  if (network.mode !== "isolated" || servesDhcp || !hosts.every(({ address }) => address)) return null;
  return suggest("Stretch it over VXLAN", set(["networks", network.key, "proxmox", "zone"], "vxlan"));
}

function* hostAddresses({ topology }: RuleContext): Generator<Finding> {
  const network = topology.networks.find((each) => isManaged(each) && each.proxmox.zone === "vxlan");
  const unreachable = topology.hosts.filter((host) => host.address === null);
  if (!network || !unreachable[0]) return;
  yield {
    path: ["hosts", unreachable[0].key, "address"],
    message: `Network ${network.key} uses VXLAN, which needs an address on every host; ${listed(unreachable.map(({ key }) => key))} ${unreachable.length === 1 ? "has" : "have"} none.`,
    unless: unreachable.map(({ key }) => ["hosts", key, "address"]),
  };
}

function ignoredZones(context: RuleContext): Finding[] {
  return eachNetwork(context, (network, flag) => {
    if (!isManaged(network) && network.proxmox.zone === "vxlan")
      ignoredInMode(context, network, flag, "proxmox", "zone");
  });
}

export const vxlan: RuleExtension[] = [
  { extends: "value-invalid", check: hostAddresses },
  { extends: "setting-ignored", check: ignoredZones },
  { extends: "network-spans-hosts", explanation: "On Proxmox a `vxlan` zone spans hosts too." },
];
