import type { Cluster } from "@topoform/model";
import type { CostTable } from "../changes/change.ts";
import type { ClusterExporter } from "./exporter.ts";
import { k3s } from "./k3s/index.ts";
import { rke2 } from "./rke2/index.ts";
import { talos } from "./talos/index.ts";

export const CLUSTER_EXPORTERS: Record<Cluster["type"], ClusterExporter> = {
  rke2,
  k3s,
  talos,
};

/** What edits cost on the resources that follow a cluster's machines, on any platform. */
export const CLUSTER_COSTS: CostTable = Object.fromEntries(
  Object.values(CLUSTER_EXPORTERS).flatMap(({ costs = {} }) => Object.entries(costs)),
);
