import type { Subject } from "../plan/plan.ts";
import { restartsItself } from "./cluster-costs.ts";
import type { MachineFate } from "./cluster-warnings.ts";

function goesDown({ effects, restartsByHand, rebuilt, change }: MachineFate): boolean {
  return restartsItself(change) || rebuilt || effects.has("replace") || (effects.has("restart") && !restartsByHand);
}

/** Marks the machines that one apply takes down together with others of their cluster, and says how to take turns. */
export function markOutages(
  fates: MachineFate[],
  successorOf: (old: Subject) => Subject,
  addressesOf: (machine: Subject) => string[],
): void {
  const down = fates.filter((fate) => !fate.removed && goesDown(fate));
  for (const cluster of new Set(down.flatMap(({ subject }) => successorOf(subject).cluster ?? []))) {
    const members = down.filter(({ subject }) => successorOf(subject).cluster === cluster);
    const [first] = members;
    if (!first || members.length < 2) continue;
    const address = addressesOf(successorOf(first.subject)).find((each) => each.startsWith("module.node_"));
    const target = address?.replace(/(?<=\]).*/, "");
    const warning = `One apply takes down ${members.length} machines of cluster ${cluster} at once. Apply it to one at a time, starting with -target='${target}'.`;
    for (const { change } of members) {
      if (!change) continue;
      change.outage = true;
      change.warnings.push(warning);
    }
  }
}
