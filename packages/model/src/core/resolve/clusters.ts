import { valueAt } from "../design/json.ts";
import { canonicalAddress } from "../net/address.ts";
import { clusterTypeOf } from "../registry.ts";
import { applyOverrides, nodeMasks, rangesOf } from "./cluster/ranges.ts";
import { runningVersions, upgradesOf } from "./cluster/running.ts";
import { type Context, itemOf } from "./context.ts";
import { latestDefaults } from "./defaults.ts";
import { own } from "./maps.ts";
import { floatingIpOf } from "./networks.ts";
import { fill } from "./patterns.ts";
import type { Cluster, Machine, Network } from "./topology.ts";

/** The design's clusters, as yet without members or chosen virtual IPs. */
export function resolveClusters(context: Context, networks: Map<string, Network>): Cluster[] {
  return Object.entries(context.design.clusters ?? {}).map(([key, stated]) => {
    const type = clusterTypeOf(stated);
    const pods = rangesOf(stated.pods, [type.pods]);
    const vip = stated.vip === undefined ? null : canonicalAddress(stated.vip);
    const name = fill(stated.name ?? (key === context.name ? key : `{design}-${key}`), {
      design: context.name,
    });
    const versions = { version: stated.version ?? null, kubernetes: stated.kubernetes ?? null };
    const written = {
      pods,
      services: rangesOf(stated.services, [type.services]),
      nodeMasks: nodeMasks(pods),
      cni: stated.cni ?? null,
    };
    return {
      ...itemOf(context, key, name, stated),
      type: type.name,
      distribution: type.label,
      plugin: type.plugins[0],
      ...versions,
      running: versions,
      isRecorded: false,
      defaults: latestDefaults("linux"),
      network: networks.get(stated.network ?? "")?.key ?? null,
      vip,
      vipOrigin: stated.vip === "auto" ? "chosen" : vip === null ? null : "stated",
      floatingIp: floatingIpOf(stated.floating_ip),
      balancer: own(context.design.balancers, stated.balancer ?? "") ? (stated.balancer ?? null) : null,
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
    const controlPlanes = machines.filter((machine) => cluster.controlPlanes.includes(machine.id));
    const founder = controlPlanes.find((machine) => machine.id === cluster.controlPlanes[0]);
    if (design.clusters?.[cluster.key]?.network === undefined)
      cluster.network = founder?.interfaces[0]?.network ?? null;
    // Once no control plane keeps its disk, the cluster is founded anew.
    const lasts = controlPlanes.some(({ id, generation }) => assigned.machines.get(id)?.generation === generation);
    const record = (lasts && assigned.clusters.get(cluster.key)) || {};
    cluster.defaults =
      Number(record.defaults) || Math.min(latestDefaults("linux"), ...controlPlanes.map((machine) => machine.defaults));
    cluster.running = runningVersions(clusterTypeOf(cluster), cluster, record, founder);
    const lines = [cluster.key, ...cluster.formerly].map((key) => valueAt(design.assigned, ["clusters", key]));
    cluster.isRecorded =
      controlPlanes.some((machine) => machine.defaults > 1) ||
      (founder !== undefined && (/\bversion=/.test(lines.join()) || upgradesOf(cluster).length > 0));
    applyOverrides(clusterTypeOf(cluster), cluster, founder?.cluster);
  }
}
