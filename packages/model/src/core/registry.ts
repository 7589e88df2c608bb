// The core's only way to the descriptors. They use the core too, so nothing that they import may import this.
import { CLUSTER_DESCRIPTORS } from "../clusters/index.ts";
import { MACHINE_DESCRIPTORS } from "../machines/index.ts";
import { PLATFORM_DESCRIPTORS } from "../platforms/index.ts";
import type { ClusterDescriptor, PlatformDescriptor } from "./descriptors.ts";
import type { ClusterType, Platform } from "./values.ts";

/** The descriptor of a design's or a topology's platform. A design that names none is read as on the first. */
export function platformOf({ platform }: { platform?: Platform | undefined }): PlatformDescriptor {
  return PLATFORM_DESCRIPTORS.find(({ name }) => name === platform) ?? PLATFORM_DESCRIPTORS[0];
}

/** The descriptor of a cluster's type. A cluster that names none is read as of the first. */
export function clusterTypeOf({ type }: { type?: ClusterType | undefined }): ClusterDescriptor {
  return CLUSTER_DESCRIPTORS.find(({ name }) => name === type) ?? CLUSTER_DESCRIPTORS[0];
}

export { PLATFORMS } from "../platforms/names.ts";

export const REGISTRY = {
  platforms: PLATFORM_DESCRIPTORS,
  clusterTypes: CLUSTER_DESCRIPTORS,
  machineKinds: MACHINE_DESCRIPTORS,
  platformOf,
  clusterTypeOf,
};
