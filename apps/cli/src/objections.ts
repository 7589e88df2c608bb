import { basename } from "node:path";
import { type Change, isHazard, review } from "@topoform/exporters";
import type { Topology } from "@topoform/model";
import { COPY } from "./folder/baseline.ts";
import { EARLIER } from "./folder/unapplied.ts";
import type { Conflict } from "./folder/update.ts";

/** What the user has agreed to, by flags. */
export interface Consent {
  allowDataLoss?: boolean;
  allowOutage?: boolean;
  force?: boolean;
  trust?: boolean;
}

function listed(lines: string[]): string {
  return lines.map((line) => `  ${line}\n`).join("");
}

const HAZARDS: Partial<Record<Change["effect"], [what: string, when: string]>> = {
  "data-loss": ["Applying this export would lose the data on", "If that is meant"],
  unknown: ["Topoform cannot tell what this export costs, and it may be a disk, for", "If you will read the plan"],
  refused: ["The platform cannot make this change to", "If the last export was never applied"],
};

/** Why an export must not go ahead; nothing, if it may. */
export function objections(changes: Change[], conflicts: Conflict[], consent: Consent): string[] {
  const reasons: string[] = [];
  const hazards = consent.allowDataLoss ? [] : changes.filter(isHazard);
  for (const [effect, [what, when]] of Object.entries(HAZARDS)) {
    const names = hazards
      .filter((change) => change.effect === effect)
      .flatMap(({ name, lostDisks }) => (lostDisks.length > 0 ? lostDisks : name));
    if (names.length > 0) reasons.push(`${what}:\n${listed(names)}${when}, add --allow-data-loss.`);
  }
  if (hazards.some((change) => change.reasons.some((reason) => reason.endsWith(EARLIER)))) {
    reasons.push("If the earlier export has been applied, say so with --applied, or give the state with --state.");
  }
  const down = changes.filter(({ outage }) => outage).map(({ name }) => name);
  if (down.length > 0 && !consent.allowOutage) {
    reasons.push(
      `One apply of this export would take down these cluster members together:\n${listed(down)}If that is meant, or you will apply it to one at a time, add --allow-outage.`,
    );
  }
  if (conflicts.length > 0 && !consent.force) {
    const files = listed(conflicts.map(({ path, why }) => `${path} (${why})`));
    const advice = conflicts.some(({ path }) => basename(path) === COPY)
      ? `Bring the edits in ${COPY} into your design (topoform diff shows what they do), or export that file. To drop them,`
      : "Move your lines to a file of your own, or";
    reasons.push(`The export would discard what was written in:\n${files}${advice} add --force.`);
  }
  return reasons;
}

/** What a design from a link runs, lets in and fetches; null if there is nothing to read. */
export function linkReview(topology: Topology): string | null {
  const sections = review(topology).map(({ title, entries }) => {
    const lines = entries.flatMap(({ text, where }) => [
      `${where.join(", ")}:`,
      ...text.split("\n").map((line) => `  ${line}`),
    ]);
    return `${title}\n${listed(lines)}`;
  });
  if (sections.length === 0) return null;
  return `This design came in a link. Applying it trusts its author with your machines, so read this first.\n\n${sections.join("\n")}\nIf you trust it, add --trust.`;
}
