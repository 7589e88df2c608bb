import type { Override } from "../../cluster-traits.ts";
import type { Edit } from "../../edits/edit.ts";
import { overridesOf } from "../../resolve/cluster/overrides.ts";
import type { Cluster, Machine } from "../../resolve/topology.ts";
import type { Path } from "../../values.ts";
import { byPlace } from "./causes.ts";
import type { RuleContext } from "./context.ts";
import { remove, set, suggest } from "./fixes.ts";
import type { Finding } from "./rule.ts";

/** Where the design states a value of a member's `config` or `patches`. */
export function overridePath(
  context: RuleContext,
  cluster: Cluster,
  member: Machine | undefined,
  { ofMember, path }: Pick<Override, "ofMember" | "path">,
): Path {
  return ofMember && member ? context.pathOf(member, ...path) : ["clusters", cluster.key, ...path];
}

/** The place that has the last word on a setting of a cluster: its own key, or `config` or `patches`. */
export function settingPath(context: RuleContext, cluster: Cluster, setting: "pods" | "services" | "cni"): Path {
  const founder = context.machines.get(cluster.controlPlanes[0] ?? "");
  const last = overridesOf(context.typeOf(cluster), cluster, founder?.cluster, setting).at(-1);
  return last ? overridePath(context, cluster, founder, last) : ["clusters", cluster.key, setting];
}

/** The edit that gives a cluster other ranges, at that place. */
export function setRanges(context: RuleContext, cluster: Cluster, list: "pods" | "services", ranges: string[]): Edit {
  const path = settingPath(context, cluster, list);
  return set(path, path.at(-2) === "config" ? ranges.join() : ranges);
}

/** What is wrong with a value of a member's `config` or `patches`, as the end of a sentence. */
export interface OverrideFault {
  machine: Machine;
  path: Path;
  says: string;
}

export function overrideFindings(cluster: Cluster, faults: OverrideFault[]): Finding[] {
  return byPlace(faults, (fault) => fault.path).map(([path, hits]) => {
    const place = path.slice(path.findLastIndex((step) => step === "config" || typeof step === "number") + 1);
    return {
      path,
      message: `In cluster ${cluster.key}, ${place.join(".")} has ${hits[0].says}.`,
      machines: hits.map(({ machine }) => machine),
      fixes: [suggest("Remove it", remove(path))],
    };
  });
}
