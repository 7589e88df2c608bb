import type { Edit } from "../../edits/edit.ts";
import { type Override, overridesOf } from "../../resolve/cluster/overrides.ts";
import type { Cluster, Machine } from "../../resolve/topology.ts";
import type { Path } from "../../values.ts";
import { set } from "./fixes.ts";
import type { Scene } from "./scene.ts";

/** Where the design states a value of a member's `config` or `patches`. */
export function overridePath(
  scene: Scene,
  cluster: Cluster,
  member: Machine | undefined,
  { ofMember, path }: Pick<Override, "ofMember" | "path">,
): Path {
  return ofMember && member ? scene.pathOf(member, ...path) : ["clusters", cluster.key, ...path];
}

/** The place that has the last word on a setting of a cluster: its own key, or `config` or `patches`. */
export function settingPath(scene: Scene, cluster: Cluster, setting: "pods" | "services" | "cni"): Path {
  const founder = scene.machines.get(cluster.controlPlanes[0] ?? "");
  const last = overridesOf(cluster, founder?.cluster, setting).at(-1);
  return last ? overridePath(scene, cluster, founder, last) : ["clusters", cluster.key, setting];
}

/** The edit that gives a cluster other ranges, at that place. */
export function setRanges(scene: Scene, cluster: Cluster, list: "pods" | "services", ranges: string[]): Edit {
  const path = settingPath(scene, cluster, list);
  return set(path, path.at(-2) === "config" ? ranges.join() : ranges);
}
