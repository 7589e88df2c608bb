import type { ClusterDescriptor } from "../core/descriptors.ts";
import { rke2 } from "./rke2/index.ts";
import { talos } from "./talos/index.ts";

export const CLUSTER_DESCRIPTORS: readonly [ClusterDescriptor, ...ClusterDescriptor[]] = [rke2, talos];
