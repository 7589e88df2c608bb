import type { ClusterDescriptor } from "../core/descriptors.ts";
import { k3s } from "./k3s/index.ts";
import { rke2 } from "./rke2/index.ts";
import { talos } from "./talos/index.ts";

export const CLUSTER_DESCRIPTORS: readonly [ClusterDescriptor, ...ClusterDescriptor[]] = [rke2, k3s, talos];
