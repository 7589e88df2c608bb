import { type Change, EFFECTS } from "@topoform/exporters";
import { printable } from "./terminal.ts";

const WIDTH = Math.max(...EFFECTS.map((effect) => effect.length)) + 2;

/** Changes for a terminal, the worst first. */
export function changesText(changes: readonly Change[]): string {
  if (changes.length === 0) return "No changes.\n";
  const sorted = changes.toSorted((a, b) => EFFECTS.indexOf(b.effect) - EFFECTS.indexOf(a.effect));
  const lines = sorted.flatMap(({ effect, kind, name, reasons }) => [
    `${effect.padEnd(WIDTH)}${kind} ${name}`,
    ...reasons.map((reason) => `${" ".repeat(WIDTH + 2)}${reason}`),
  ]);
  const warnings = [...new Set(changes.flatMap((change) => change.warnings))].map((warning) => `Warning: ${warning}`);
  const counts = EFFECTS.toReversed().flatMap((effect) => {
    const count = changes.filter((change) => change.effect === effect).length;
    return count > 0 ? `${count} ${effect}` : [];
  });
  return printable([...lines, "", ...warnings, `Changes: ${counts.join(", ")}.`, ""].join("\n"));
}

/** Changes as `diff --json` prints them. */
export function changesJson(changes: readonly Change[]): object {
  return {
    changes: changes.map(({ kind, name, effect, reasons, key, lostDisks, warnings, outage }) => ({
      kind,
      name,
      effect,
      reasons,
      key,
      lost_disks: lostDisks,
      warnings,
      outage,
    })),
  };
}
