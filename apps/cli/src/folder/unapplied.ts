// Losses that were exported, and are not known to have been applied. Without a state, nothing else remembers them.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { type Change, EFFECTS, type ExportFile, hashText, type Plan } from "@topoform/exporters";
import { groupBy } from "@topoform/model";
import { resourcesBySubject, subjectId } from "./plan-files.ts";
import { isConflictMarker } from "./written.ts";

export const UNAPPLIED_FILE = /^unapplied\/[\w.-]+\.jsonl$/;

/** What ends each reason of a loss that an earlier export holds. */
export const EARLIER = " (exported earlier, and not known to be applied)";

export interface Loss {
  change: Change;
  /** A hash of the thing's resources before the export: a design that gives them again has undone it. */
  was: string | null;
  /** The serial of the state that it was compared with. */
  serial: number | null;
}

export function mayLoseData({ effect }: Change): boolean {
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

/** One change for each thing, with the worst effect and all the reasons. */
export function combined(changes: readonly Change[]): Change[] {
  return Array.from(groupBy(changes, subjectId).values(), (same) => {
    const worstFirst = same.toSorted((a, b) => EFFECTS.indexOf(b.effect) - EFFECTS.indexOf(a.effect));
    const all = (part: "reasons" | "lostDisks" | "warnings") => [...new Set(worstFirst.flatMap((each) => each[part]))];
    const lists = { reasons: all("reasons"), lostDisks: all("lostDisks"), warnings: all("warnings") };
    return { ...(worstFirst[0] as Change), ...lists, outage: same.some(({ outage }) => outage) };
  });
}

/** A loss as a later export tells it. */
export function retold({ change }: Loss): Change {
  return { ...change, reasons: change.reasons.map((reason) => reason + EARLIER), outage: false };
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

export function readUnapplied(path: string, text: string): Loss[] {
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== "" && !isConflictMarker(line));
  return lines.map((line) => {
    const loss: Loss | null = JSON.parse(line);
    const { effect, reasons, lostDisks, warnings } = loss?.change ?? {};
    if (loss && effect && [reasons, lostDisks, warnings].every(Array.isArray)) return loss;
    throw new Error(`${path} lacks parts that Topoform writes`);
  });
}

/** Records that a folder's export has been applied. */
export function markApplied(out: string): void {
  rmSync(join(out, ".topoform/unapplied"), { recursive: true, force: true });
}
