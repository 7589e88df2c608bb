import type { Cluster, Topology } from "@topoform/model";
import type { ClusterType } from "./cluster.ts";

const LOADERS: Record<Cluster["type"], () => Promise<ClusterType>> = {
  rke2: async () => (await import("./rke2/index.ts")).rke2,
  talos: async () => (await import("./talos/index.ts")).talosCluster,
};

/** Loads the types of cluster that a design has. */
export async function loadClusterTypes(topology: Topology): Promise<Map<string, ClusterType>> {
  const types = [...new Set(topology.clusters.map((cluster) => cluster.type))];
  return new Map(await Promise.all(types.map(async (type) => [type, await LOADERS[type]()] as const)));
}
