import {
  type Cluster,
  clusterTypeOf,
  type ImageSource,
  type Machine,
  platformOf,
  suppliedImage,
  type Topology,
  upgradesOf,
} from "@topoform/model";
import { type Expr, fn, text, type Value } from "../../program/index.ts";
import { type ClusterContext, isControlPlane, tagOf } from "../cluster.ts";
import type { TalosImages } from "./images.ts";

function imageToday(topology: Topology, cluster: Cluster, { agent }: Machine): ImageSource | undefined {
  return suppliedImage({ name: topology.name, platform: platformOf(topology) }, clusterTypeOf(cluster), cluster, {
    agent,
  });
}

/** The members that need another Talos release or other extensions: control planes first. */
function outdated(context: ClusterContext): Machine[] {
  const { cluster, topology } = context;
  const hasNewRelease = upgradesOf(cluster).some(({ product }) => product === "Talos");
  const machines = context.members.filter((machine) => {
    const [built, wanted] = [machine.disks[0]?.image?.release, imageToday(topology, cluster, machine)?.release];
    return (hasNewRelease && built?.version !== wanted?.version) || `${built?.extensions}` !== `${wanted?.extensions}`;
  });
  return [...machines.filter(isControlPlane), ...machines.filter((machine) => !isControlPlane(machine))];
}

export function needsUpgrade(context: ClusterContext): boolean {
  return upgradesOf(context.cluster).length > 0 || outdated(context).length > 0;
}

/** The commands that bring a cluster to its design: Talos on one machine at a time, then Kubernetes. */
export function upgradeScript(
  context: ClusterContext,
  images: TalosImages,
  addressOf: (machine: Machine) => Value,
): Expr {
  const { cluster, topology } = context;
  const founder = addressOf(context.founder);
  const health = text`talosctl --nodes ${founder} health`;
  const machines = outdated(context).flatMap((machine) => {
    const image = images.installer(images.buildOf(imageToday(topology, cluster, machine)));
    return [text`talosctl --nodes ${addressOf(machine)} upgrade --wait --image ${image}`, health];
  });
  const kubernetes = upgradesOf(cluster)
    .filter(({ product }) => product === "Kubernetes")
    .map(({ to }) => text`talosctl --nodes ${founder} upgrade-k8s --to ${tagOf(to).slice(1)}`);
  return fn.join("\n", ["set -e", health, ...machines, ...kubernetes, ""]);
}
