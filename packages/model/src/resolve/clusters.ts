import { ADDRESS_BITS, canonicalAddress } from "../net/address.ts";
import { type Cidr, formatCidr, parseCidr } from "../net/range.ts";
import type { Family } from "../values.ts";
import { DISTRIBUTIONS } from "./cluster/releases.ts";
import { type Context, itemOf } from "./context.ts";
import type { Cluster, Machine, Network } from "./topology.ts";

/** Kubernetes refuses a node mask that is more than this much longer than the pod range's prefix. */
const MAX_MASK_GAP = 16;

/** The usual /24 or /64 where the pod range can be cut into those. */
function nodeMask(pods: Cidr[], family: Family): number | null {
  const prefix = pods.find((cidr) => cidr.family === family)?.prefix;
  if (prefix === undefined) return null;
  const usual = family === "ipv4" ? 24 : 64;
  if (prefix < usual || (family === "ipv4" && prefix === usual)) return Math.min(usual, prefix + MAX_MASK_GAP);
  return family === "ipv4" ? prefix : Math.max(prefix, Math.min(prefix + MAX_MASK_GAP, ADDRESS_BITS.ipv6 - 8));
}

function rangesOf(stated: string[] | undefined, usual: string): Cidr[] {
  return (stated?.length ? stated : [usual]).flatMap((text) => parseCidr(text) ?? []);
}

/** `true`, `false` or a canonical address. */
export function floatingIpOf(stated: string | boolean | undefined): string | boolean {
  return typeof stated === "string" ? (canonicalAddress(stated) ?? false) : (stated ?? false);
}

/** The design's clusters, as yet without members or chosen virtual IPs. */
export function resolveClusters(context: Context, networks: Map<string, Network>): Cluster[] {
  return Object.entries(context.design.clusters ?? {}).map(([key, stated]) => {
    const type = stated.type ?? "rke2";
    const pods = rangesOf(stated.pods, DISTRIBUTIONS[type].pods);
    const vip = stated.vip === undefined ? null : canonicalAddress(stated.vip);
    const name = context.fill(stated.name ?? (key === context.name ? key : `{design}-${key}`), {
      design: context.name,
    });
    const versions = { version: stated.version ?? null, kubernetes: stated.kubernetes ?? null };
    const written = {
      pods: pods.map(formatCidr),
      services: rangesOf(stated.services, DISTRIBUTIONS[type].services).map(formatCidr),
      nodeMasks: { ipv4: nodeMask(pods, "ipv4"), ipv6: nodeMask(pods, "ipv6") },
      cni: stated.cni ?? null,
    };
    return {
      ...itemOf(context, key, name, stated),
      type,
      ...versions,
      running: versions,
      defaults: 1,
      network: networks.get(stated.network ?? "")?.key ?? null,
      vip,
      vipOrigin: stated.vip === "auto" ? "chosen" : vip === null ? null : "stated",
      floatingIp: floatingIpOf(stated.floating_ip),
      ...written,
      written,
      addons: { calico: stated.addons?.calico ?? null, kubevirt: stated.addons?.kubevirt ?? null },
      kubectl: stated.kubectl ?? false,
      config: stated.config ?? {},
      patches: stated.patches ?? [],
      extensions: stated.extensions ?? [],
      controlPlanes: [],
      workers: [],
    };
  });
}

/** Lists each cluster's members, its founder first. A cluster that names no network uses the founder's first. */
export function enrolMembers({ assigned, design }: Context, clusters: Map<string, Cluster>, machines: Machine[]): void {
  for (const machine of machines) {
    const cluster = machine.cluster && clusters.get(machine.cluster.key);
    if (!cluster) continue;
    if (machine.cluster?.role === "worker") cluster.workers.push(machine.id);
    else if (assigned.clusters.get(cluster.key)?.founder === machine.id) cluster.controlPlanes.unshift(machine.id);
    else cluster.controlPlanes.push(machine.id);
  }
  for (const cluster of clusters.values()) {
    if (design.clusters?.[cluster.key]?.network !== undefined) continue;
    const founder = machines.find((machine) => machine.id === cluster.controlPlanes[0]);
    cluster.network = founder?.interfaces[0]?.network ?? null;
  }
}
