import {
  CLUSTER_DESCRIPTORS,
  freeKey,
  freeSubnet,
  type JsonObject,
  type NetworkMode,
  rangesInUse,
  type Topology,
  valueAt,
} from "@topoform/model";
import type { EditBuilder } from "./edit-builder.ts";

const KEYS: Record<NetworkMode, string> = {
  nat: "lan",
  isolated: "private",
  routed: "routed",
  bridge: "uplink",
  existing: "existing",
};

/** The default ranges of clusters, which a later one will want. */
const BEST_AVOIDED = CLUSTER_DESCRIPTORS.flatMap(({ pods, services }) => [pods, services]);

/** The first of `br0`, `br1` and so on that no network uses. */
function freeBridge({ platform, analysis }: EditBuilder): string {
  const stem = (platform.usualBridge ?? "br0").replace(/\d+$/, "");
  let number = 0;
  while (analysis.topology.networks.some(({ bridge, name }) => [bridge, name].includes(`${stem}${number}`))) number++;
  return `${stem}${number}`;
}

function existingName(builder: EditBuilder): string {
  const usual = builder.platform.usualNetwork;
  if (usual === undefined) return freeBridge(builder);
  return freeKey(usual, (name) => builder.analysis.topology.networks.some((network) => network.name === name));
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
  const { isCloud, hostServesDns } = builder.platform;
  const value: JsonObject = { mode };
  if (mode === "bridge") value.bridge = freeBridge(builder);
  else if (mode === "existing") value.name = existingName(builder);
  else value.ipv4 = newSubnet(builder.analysis.topology);

  const leadsOut = mode === "nat" || mode === "routed";
  if (leadsOut && isCloud) needExternalNetwork(builder);
  else if (leadsOut && !hostServesDns) value.dns = ["9.9.9.9", "1.1.1.1"];
  return builder.add("networks", KEYS[mode], value);
}

/** A cloud's routers and floating addresses need its external network. */
export function needExternalNetwork(builder: EditBuilder): void {
  const path = [builder.platform.name, "external_network"];
  if (valueAt(builder.analysis.design, path) !== undefined) return;
  if (builder.setOnce(path, "public")) builder.guesses.push("the external network's name");
}
