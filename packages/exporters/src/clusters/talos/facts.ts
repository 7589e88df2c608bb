import { type Cluster, type Machine, upgradesOf } from "@topoform/model";
import type { Effect } from "../../changes/change.ts";
import { hashText } from "../../files.ts";
import type { Subject } from "../../plan/plan.ts";
import type { ClusterEdit } from "../exporter.ts";
import { bootSettings, REBOOT } from "./reboots.ts";

/** What the change preview must know of a member, and its resources do not tell. */
interface Facts {
  /** The key of its cluster. */
  talos: string;
  /** The release that its disk was built from, whose form its configuration has. */
  talosBuild: string;
  /** A hash of those of its patches that take a reboot. */
  bootSettings: string;
  /** A worker's taints. */
  taints?: string;
  /** While a Kubernetes upgrade is unconfirmed: a hash of what its patches are made from. */
  duringUpgrade?: string;
}

export function memberFacts(cluster: Cluster, machine: Machine): Partial<Subject> & Facts {
  const facts: Facts = {
    talos: cluster.key,
    talosBuild: machine.disks[0]?.image?.release?.version ?? "",
    bootSettings: hashText(bootSettings([...cluster.patches, ...(machine.cluster?.patches ?? [])])),
  };
  if (machine.cluster?.role === "worker") facts.taints = machine.cluster.taints.toSorted().join();
  if (upgradesOf(cluster).some(({ product }) => product === "Kubernetes")) {
    const { written, vip, floatingIp, addons, patches, controlPlanes, workers } = cluster;
    const links = machine.interfaces.map(({ network, ipv4, ipv6 }) => [network, ipv4.mode, ipv6.mode]);
    const shared = [written, vip, floatingIp, addons, patches, controlPlanes[0], workers.length === 0];
    if (cluster.balancer) shared.push(cluster.balancer);
    facts.duringUpgrade = hashText(JSON.stringify([shared, machine.cluster, machine.forwarding, links]));
  }
  return facts;
}

export function* costOfEdit({ before, after, rebuilt, clusterKey }: ClusterEdit<Facts>): Generator<[Effect, string]> {
  if (rebuilt) return;
  // Talos is the operating system, and a member obeys only its own cluster's keys.
  if ((before.talos && clusterKey(before.talos)) !== after.talos) {
    const edit = after.talos ? `join Talos cluster ${after.talos}` : `leave Talos cluster ${before.talos}`;
    yield ["manual", `it cannot ${edit} with the boot disk that it has: raise its generation`];
    return;
  }
  if (!before.talos) return;
  // The baseline of an earlier release may lack a fact.
  const differs = (fact: keyof Facts): boolean =>
    before[fact] !== undefined && after[fact] !== undefined && before[fact] !== after[fact];
  if (differs("bootSettings")) yield ["restart", REBOOT];
  if (differs("taints")) yield ["manual", "Kubernetes lets a worker taint itself only as it joins: use kubectl taint"];
  if (differs("duringUpgrade")) {
    yield ["unknown", "it is sent the Kubernetes release from before the upgrade: if that is done, record it first"];
  }
  if (before.talosBuild && differs("talosBuild")) {
    yield [
      "unknown",
      `unless it was never applied, it runs Talos ${before.talosBuild} and is sent a configuration for ${after.talosBuild}`,
    ];
  }
  if (Boolean(before.controlPlane) !== Boolean(after.controlPlane)) {
    yield ["refused", "Talos cannot change its role with the boot disk that it has: raise its generation"];
  }
}
