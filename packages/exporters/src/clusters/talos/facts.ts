import { type Cluster, type Json, type JsonObject, type Machine, upgradesOf } from "@topoform/model";
import { hashText } from "../../files.ts";
import type { Subject } from "../../plan/plan.ts";

/** What Talos takes under `machine` while it runs. So it does all of `cluster`, and documents of other kinds. */
const IMMEDIATE = new Set([
  ...["ca", "acceptedCAs", "time", "certSANs", "install", "network", "sysfs", "sysctls", "logging", "controlPlane"],
  ...["kubelet", "kernel", "registries", "pods", "seccompProfiles", "nodeAnnotations", "nodeLabels", "nodeTaints"],
  ...["kubernetesTalosAPIAccess", "kubePrism", "hostDNS", "imageCache", "nodeAddressSortAlgorithm"],
]);

function entriesOf(value: Json | undefined): [string, Json][] {
  return typeof value === "object" && value !== null ? Object.entries(value) : [];
}

/** A hash of the settings in a member's patches that take a reboot to change. */
function bootSettings(patches: JsonObject[]): string {
  const settings = patches
    .flatMap((patch) => entriesOf(patch.machine))
    .flatMap(([key, value]): [string, Json][] => (key === "features" ? entriesOf(value) : [[key, value]]))
    .filter(([key]) => !IMMEDIATE.has(key));
  return hashText(JSON.stringify(settings.sort(([a], [b]) => a.localeCompare(b, "en"))));
}

/** What the change preview must know of a member, and its resources do not tell. */
export function talosFacts(cluster: Cluster, machine: Machine): Partial<Subject> {
  const facts: Partial<Subject> = {
    talos: cluster.key,
    talosBuild: machine.disks[0]?.image?.talos?.version ?? "",
    bootSettings: bootSettings([...cluster.patches, ...(machine.cluster?.patches ?? [])]),
  };
  if (machine.cluster?.role === "worker") facts.taints = machine.cluster.taints.toSorted().join();
  if (upgradesOf(cluster).some(({ product }) => product === "Kubernetes")) {
    const { written, vip, floatingIp, addons, patches, controlPlanes, workers } = cluster;
    const links = machine.interfaces.map(({ network, ipv4, ipv6 }) => [network, ipv4.mode, ipv6.mode]);
    const shared = [written, vip, floatingIp, addons, patches, controlPlanes[0], workers.length === 0];
    facts.duringUpgrade = hashText(JSON.stringify([shared, machine.cluster, machine.forwarding, links]));
  }
  return facts;
}
