import {
  type ClusterType,
  clusterTypeOf,
  freeSubnet,
  type JsonObject,
  type Network,
  rangesInUse,
} from "@topoform/model";
import type { EditBuilder } from "./edit-builder.ts";
import { addNetwork, needExternalNetwork } from "./network.ts";
import { addNode } from "./node.ts";

/** Whether Topoform can give a cluster its addresses there, with a way out for its downloads. */
function suitsCluster({ mode, ipv4, perHost }: Network): boolean {
  if (!ipv4 || ipv4.prefix > 27 || Object.keys(perHost).length > 0) return false;
  return (
    mode === "nat" || mode === "routed" || (ipv4.gateway !== null && (mode === "isolated" || ipv4.static !== null))
  );
}

/** Open to the cluster's own network only. A problem then asks for the addresses that the user works from. */
function addFirewall(builder: EditBuilder, cluster: string, network: string): string {
  return builder.add("firewalls", cluster, { rules: [{ from: "self" }, { from: `network:${network}` }] });
}

/**
 * Adds a cluster with a control plane and workers, and returns its key. It joins a `chosen` network even if that lacks
 * something, which a problem then names.
 */
export function addCluster(builder: EditBuilder, type: ClusterType, chosen: string[]): string {
  const { topology } = builder.analysis;
  const suitable = topology.networks.filter(suitsCluster);
  const network =
    suitable.find(({ key }) => chosen.includes(key))?.key ??
    chosen[0] ??
    suitable[0]?.key ??
    addNetwork(builder, "nat");
  const { versions, pods, services, applyPort } = clusterTypeOf({ type });
  const usual = { pods, services };
  const value: JsonObject = { type, ...versions, network, vip: "auto" };

  const taken = [
    ...rangesInUse({ ...topology, clusters: [] }),
    ...builder.addedTo("networks").map(([, added]) => String(added.ipv4)),
  ];
  for (const [name, cidr] of Object.entries(usual)) {
    const isFree = freeSubnet(taken, { within: cidr, prefix: Number(cidr.split("/")[1]) }) !== null;
    const range = isFree ? cidr : (freeSubnet([...taken, ...Object.values(usual)], { prefix: 16 }) ?? cidr);
    if (range !== cidr) value[name] = [range];
    taken.push(range);
  }

  // On a cloud's private network, the API is out of reach without a floating address, as are members that the apply configures.
  const floats =
    builder.platform.isCloud && (topology.networks.find(({ key }) => key === network)?.mode ?? "nat") === "nat";
  if (floats) {
    needExternalNetwork(builder);
    value.floating_ip = true;
  }
  const key = builder.add("clusters", type, value);
  const cluster = { key, type, network, controlPlanes: [] };
  const onInterface = floats && applyPort ? { floating_ip: true } : undefined;
  const firewall = builder.platform.isCloud ? addFirewall(builder, key, network) : undefined;
  addNode(builder, "control", { networks: [], cluster, onInterface, firewall });
  addNode(builder, "workers", { networks: [], cluster, onInterface, firewall });
  return key;
}
