import { freeKey, freeSubnet, type JsonObject, type NetworkMode, rangesInUse, type Topology } from "@topoform/model";
import type { EditBuilder } from "./edit-builder.ts";

const KEYS: Record<NetworkMode, string> = {
  nat: "lan",
  isolated: "private",
  routed: "routed",
  bridge: "uplink",
  existing: "existing",
};

/** libvirt's default network, and the default ranges of RKE2 and Talos, which a later cluster will want. */
const BEST_AVOIDED = ["192.168.122.0/24", "10.42.0.0/15", "10.244.0.0/16", "10.96.0.0/12"];

/** The first of `br0`, `br1` and so on that no network uses. */
function freeBridge({ platform, networks }: Topology): string {
  const stem = platform === "proxmox" ? "vmbr" : "br";
  let number = 0;
  while (networks.some(({ bridge, name }) => [bridge, name].includes(`${stem}${number}`))) number++;
  return `${stem}${number}`;
}

function existingName(topology: Topology): string {
  if (topology.platform === "proxmox") return freeBridge(topology);
  const usual = topology.platform === "libvirt" ? "default" : "private";
  return freeKey(usual, (name) => topology.networks.some((network) => network.name === name));
}

/** A free /24, from one of 256 blocks picked by the design's name, so that two designs on one host rarely clash. */
function newSubnet(topology: Topology): string {
  const taken = [...rangesInUse(topology), ...BEST_AVOIDED];
  const block = [...topology.name].reduce((sum, character) => (sum * 31 + character.charCodeAt(0)) % 256, 0);
  const within = `10.${16 + (block >> 4)}.${(block % 16) * 16}.0/20`;
  return freeSubnet(taken, { within }) ?? freeSubnet(taken) ?? "10.0.0.0/24";
}

/** Adds a network that clashes with nothing, and returns its key. */
export function addNetwork(builder: EditBuilder, mode: NetworkMode): string {
  const { topology } = builder.analysis;
  const value: JsonObject = { mode };
  if (mode === "bridge") value.bridge = freeBridge(topology);
  else if (mode === "existing") value.name = existingName(topology);
  else value.ipv4 = newSubnet(topology);

  const leadsOut = mode === "nat" || mode === "routed";
  // A Proxmox vnet has no resolver of its own.
  if (leadsOut && topology.platform === "proxmox") value.dns = ["9.9.9.9", "1.1.1.1"];
  if (leadsOut && topology.platform === "openstack") needExternalNetwork(builder);
  return builder.add("networks", KEYS[mode], value);
}

/** On OpenStack, routers and floating addresses need the cloud's external network. */
export function needExternalNetwork(builder: EditBuilder): void {
  if (builder.analysis.topology.openstack.externalNetwork !== null) return;
  if (builder.setOnce(["openstack", "external_network"], "public")) builder.guesses.push("the external network's name");
}
