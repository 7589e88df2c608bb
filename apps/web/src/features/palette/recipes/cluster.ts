import { freeSubnet, type JsonObject, type Network, rangesInUse } from "@topoform/model";
import type { Draft } from "./draft.ts";
import { addNetwork, needExternalNetwork } from "./network.ts";
import { addNode } from "./node.ts";

const DISTRIBUTIONS = {
  rke2: { versions: { version: "v1.35.1+rke2r1" }, pods: "10.42.0.0/16", services: "10.43.0.0/16" },
  talos: { versions: { version: "1.12.6", kubernetes: "v1.35.2" }, pods: "10.244.0.0/16", services: "10.96.0.0/12" },
};

/** Whether Topoform can give a cluster its addresses there, with a way out for its downloads. */
function suitsCluster({ mode, ipv4, perHost }: Network): boolean {
  if (!ipv4 || ipv4.prefix > 27 || Object.keys(perHost).length > 0) return false;
  return (
    mode === "nat" || mode === "routed" || (ipv4.gateway !== null && (mode === "isolated" || ipv4.static !== null))
  );
}

/** A cloud's default security group lets nothing in: not kubectl, and not the apply that configures Talos. */
function addFirewall(draft: Draft, cluster: string, type: "rke2" | "talos", network: string): string {
  const rules: JsonObject[] = [
    { from: "self" },
    { from: `network:${network}` },
    { protocol: "tcp", ports: [type === "talos" ? 50000 : 22, 6443], from: "any" },
  ];
  return draft.add("firewalls", cluster, { rules });
}

/** Adds a cluster with a control plane and workers, on one of the wanted networks if it can. Returns its key. */
export function addCluster(draft: Draft, type: "rke2" | "talos", wanted: string[]): string {
  const { topology } = draft.analysis;
  const suitable = topology.networks.filter(suitsCluster);
  const network = (suitable.find(({ key }) => wanted.includes(key)) ?? suitable[0])?.key ?? addNetwork(draft, "nat");
  const { versions, ...usual } = DISTRIBUTIONS[type];
  const value: JsonObject = { type, ...versions, network, vip: "auto" };

  const taken = [
    ...rangesInUse({ ...topology, clusters: [] }),
    ...draft.addedTo("networks").map(([, added]) => String(added.ipv4)),
  ];
  for (const [name, cidr] of Object.entries(usual)) {
    const isFree = freeSubnet(taken, { within: cidr, prefix: Number(cidr.split("/")[1]) }) !== null;
    const range = isFree ? cidr : (freeSubnet([...taken, ...Object.values(usual)], { prefix: 16 }) ?? cidr);
    if (range !== cidr) value[name] = [range];
    taken.push(range);
  }

  // On a cloud's private network, the API is out of reach without a floating address, as are Talos's machines.
  const floats =
    topology.platform === "openstack" &&
    (topology.networks.find(({ key }) => key === network)?.mode ?? "nat") === "nat";
  if (floats) {
    needExternalNetwork(draft);
    value.floating_ip = true;
  }
  const key = draft.add("clusters", type, value);
  const cluster = { key, type, network, controlPlanes: [] };
  const onInterface = floats && type === "talos" ? { floating_ip: true } : undefined;
  const firewall = topology.platform === "openstack" ? addFirewall(draft, key, type, network) : undefined;
  addNode(draft, "control", { networks: [], cluster, onInterface, firewall });
  addNode(draft, "workers", { networks: [], cluster, onInterface, firewall });
  return key;
}
