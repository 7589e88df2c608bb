import type { Subject } from "../plan/plan.ts";
import type { Change, Effect } from "./change.ts";

const TAKES_DOWN: ReadonlySet<Effect> = new Set(["restart", "replace", "destroy", "data-loss"]);

export interface MachineFate {
  /** As it was before the edit. */
  subject: Subject;
  change: Change | undefined;
  /** It goes down, even if a worse effect such as a manual step hides that. */
  effects: ReadonlySet<Effect>;
  /** It is there afterwards, with a new boot disk. */
  rebuilt: boolean;
}

/** Adds warnings to the changes of control planes that go down together, and of an RKE2 founder that is rebuilt. */
export function warnAboutClusters(fates: MachineFate[], remaining: ReadonlySet<string>): void {
  const clusters = new Map<string, MachineFate[]>();
  for (const fate of fates) {
    const key = fate.subject.controlPlane?.cluster;
    if (key !== undefined && remaining.has(key)) clusters.set(key, [...(clusters.get(key) ?? []), fate]);
  }
  for (const [key, members] of clusters) {
    const down = members.filter((fate) => [...fate.effects].some((effect) => TAKES_DOWN.has(effect)));
    if (down.length * 2 >= members.length) {
      const which =
        members.length === 1
          ? "the only control plane"
          : down.length === members.length
            ? "the whole control plane"
            : `${down.length} of the ${members.length} control planes`;
      const advice = members.length > 2 ? " Apply it to one machine at a time, with -target." : "";
      const warning = `This takes down ${which} of cluster ${key}${down.length > 1 ? " at once" : ""}, so its API stops.${advice}`;
      for (const fate of down) fate.change?.warnings.push(warning);
    }
    const founder = members.find(({ subject }) => subject.controlPlane?.first && subject.controlPlane.type === "rke2");
    if (founder?.rebuilt) {
      founder.change?.warnings.push(
        `This rebuilds ${founder.subject.name}, the first server of cluster ${key}. Unless the others answer at a virtual IP, it founds a second, empty cluster.`,
      );
    }
  }
}
