export { DISTRIBUTIONS, kubernetesSpan, minorRelease, stepBetween } from "./releases.ts";
export type { ClusterState, Versions } from "./state.ts";
