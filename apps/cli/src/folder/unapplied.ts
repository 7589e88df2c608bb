// Reads and retells a folder's notes of losses that were exported, and are not known to have been applied.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { type Change, EFFECTS, type Loss, subjectId } from "@topoform/exporters";
import { groupBy } from "@topoform/model";
import { isConflictMarker } from "./written.ts";

export const UNAPPLIED_FILE = /^unapplied\/[\w.-]+\.jsonl$/;

/** What ends each reason of a loss that an earlier export holds. */
export const EARLIER = " (exported earlier, and not known to be applied)";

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
