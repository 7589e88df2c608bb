// Notes of the losses that an export holds. Until it is applied, nothing else in a folder without a state remembers them.
import { groupBy } from "@topoform/model";
import { type ExportFile, hashText } from "../files.ts";
import { resourcesBySubject, subjectId } from "../plan/by-subject.ts";
import type { Plan } from "../plan/plan.ts";
import type { Change } from "./change.ts";

export interface Loss {
  change: Change;
  /** A hash of the thing's resources before the export: a design that gives them again has undone it. */
  was: string | null;
  /** The serial of the state that it was compared with. */
  serial: number | null;
}

function mayLoseData({ effect }: Change): boolean {
  return effect === "data-loss" || effect === "unknown";
}

/** Gives a hash of a thing's resources in a plan. */
export function resourceHashes(plan: Plan | undefined): (change: Change) => string {
  let resources: ReturnType<typeof resourcesBySubject> | undefined;
  return (change) => {
    resources ??= plan && resourcesBySubject(plan);
    const facts = plan?.subjects.filter((each) => each.key === change.key || each.kind === "cluster");
    const sorted = facts?.toSorted((a, b) => subjectId(a).localeCompare(subjectId(b), "en"));
    return hashText(JSON.stringify([resources?.get(subjectId(change)), sorted])).slice(0, 16);
  };
}

/** The losses among the changes that lead to a plan. `last` is the plan of the export before it, if there was one. */
export function lossesAmong(changes: Change[], last: Plan | undefined, plan: Plan, serial: number | null): Loss[] {
  const [before, now] = [resourceHashes(last), resourceHashes(plan)];
  return changes.filter(mayLoseData).map((change) => {
    const was = before(change);
    return { change, was: last && was !== now(change) ? was : null, serial };
  });
}

/** Their paths start inside the baseline's folder. */
export function unappliedFiles(losses: readonly Loss[]): ExportFile[] {
  const groups = groupBy(losses, ({ change }) =>
    subjectId(change)
      .toLowerCase()
      .replace(/[^\w.-]/g, "_"),
  );
  return Array.from(groups, ([stem, own]) => ({
    path: `unapplied/${stem}.jsonl`,
    content: own.map((loss) => `${JSON.stringify(loss)}\n`).join(""),
  }));
}
