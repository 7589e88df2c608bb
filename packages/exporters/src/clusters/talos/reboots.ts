import type { Json, JsonObject } from "@topoform/model";

export const REBOOT = "Talos reboots to take the patch";

/** What Talos takes under `machine` while it runs. So it does all of `cluster`, and documents of other kinds. */
const IMMEDIATE = new Set([
  ...["ca", "acceptedCAs", "time", "certSANs", "install", "network", "sysfs", "sysctls", "logging", "controlPlane"],
  ...["kubelet", "kernel", "registries", "pods", "seccompProfiles", "nodeAnnotations", "nodeLabels", "nodeTaints"],
  ...["kubernetesTalosAPIAccess", "kubePrism", "hostDNS", "imageCache", "nodeAddressSortAlgorithm"],
]);

function entriesOf(value: Json | undefined): [string, Json][] {
  return typeof value === "object" && value !== null ? Object.entries(value) : [];
}

/** The settings in a member's patches that take a reboot to change, as text. */
export function bootSettings(patches: JsonObject[]): string {
  const settings = patches
    .flatMap((patch) => entriesOf(patch.machine))
    .flatMap(([key, value]): [string, Json][] => (key === "features" ? entriesOf(value) : [[key, value]]))
    .filter(([key]) => !IMMEDIATE.has(key));
  return JSON.stringify(settings.sort(([a], [b]) => a.localeCompare(b, "en")));
}
