import type { ClusterTraits } from "../../cluster-traits.ts";
import { ADDRESS_BITS } from "../../net/address.ts";
import { formatCidr, parseCidr } from "../../net/range.ts";
import { FAMILIES, type Family } from "../../values.ts";
import type { Cluster, Membership } from "../topology.ts";
import { finalItems, itemsOf, overridesOf } from "./overrides.ts";

/** Kubernetes refuses a node mask that is more than this much longer than the pod range's prefix. */
export const MAX_MASK_GAP = 16;

/** The usual /24 or /64 where the pod range can be cut into those. */
function nodeMask(pods: string[], family: Family): number | null {
  const prefix = pods.map((text) => parseCidr(text)).find((cidr) => cidr?.family === family)?.prefix;
  if (prefix === undefined) return null;
  const usual = family === "ipv4" ? 24 : 64;
  if (prefix < usual || (family === "ipv4" && prefix === usual)) return Math.min(usual, prefix + MAX_MASK_GAP);
  return family === "ipv4" ? prefix : Math.max(prefix, Math.min(prefix + MAX_MASK_GAP, ADDRESS_BITS.ipv6 - 8));
}

export function nodeMasks(pods: string[]): Cluster["nodeMasks"] {
  return { ipv4: nodeMask(pods, "ipv4"), ipv6: nodeMask(pods, "ipv6") };
}

/** The ranges among some texts, in canonical form, or else the usual ones. */
export function rangesOf(stated: string[] | undefined, usual: string[]): string[] {
  const ranges = (stated ?? []).flatMap((text) => parseCidr(text) ?? []).map(formatCidr);
  return ranges.length > 0 ? ranges : usual;
}

/** Gives a cluster the ranges, node masks and plug-in that its founder's `config` or `patches` end in. */
export function applyOverrides(type: ClusterTraits, cluster: Cluster, founder: Membership | null | undefined): void {
  for (const list of ["pods", "services"] as const) {
    cluster[list] = rangesOf(finalItems(type, overridesOf(type, cluster, founder, list)), cluster[list]);
  }
  const cni = finalItems(type, overridesOf(type, cluster, founder, "cni")).join();
  if (cni) cluster.cni = type.pluginOf?.(cni) ?? cni;
  cluster.plugin = cluster.addons.calico ? "calico" : (cluster.cni?.split(",").at(-1)?.trim() ?? type.plugins[0]);
  if (cluster.defaults >= 2) {
    const { pods, services } = cluster;
    cluster.written = { ...cluster.written, pods, services, nodeMasks: nodeMasks(pods) };
  }
  cluster.nodeMasks = nodeMasks(cluster.pods);
  for (const flag of overridesOf(type, cluster, founder, "controllerFlags").flatMap(({ value }) => itemsOf(value))) {
    const [, only, size] = /^-*node-cidr-mask-size(?:-(ipv[46]))?=(\d+)$/.exec(flag) ?? [];
    for (const family of size ? FAMILIES : []) {
      if (cluster.nodeMasks[family] === null || (only && only !== family)) continue;
      cluster.nodeMasks[family] = Number(size);
      // The controller manager refuses the flag without a family beside one with.
      if (cluster.defaults >= 2) cluster.written.nodeMasks[family] = null;
    }
  }
}
