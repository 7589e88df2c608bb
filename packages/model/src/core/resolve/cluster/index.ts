export { suppliedImage } from "../images.ts";
export { pluginOf, sharedSubnet } from "./plugin.ts";
export { DISTRIBUTIONS } from "./releases.ts";
export { isReservedLabel, isVirtualIpDocument, workerPart } from "./roles.ts";
export { type Upgrade, upgradesOf } from "./running.ts";
export type { ClusterState, Versions } from "./state.ts";
