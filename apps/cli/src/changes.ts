import { type Change, EFFECTS, type Effect, isAtLeast } from "@topoform/exporters/costs";
import { Failure, INVALID } from "./failure.ts";
import { counted, printable } from "./terminal.ts";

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
  // A name may hold a line break, and so pass for a line of ours.
  const all = [...lines, "", ...warnings, `Changes: ${counts.join(", ")}.`, ""];
  return printable(all.map((line) => line.replaceAll("\n", " ")).join("\n"));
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

/** `--fail-on`: ends the command if a change has this effect or a worse one. An `unknown` one may be a `data-loss`. */
export function failOn(changes: readonly Change[], least: Effect | undefined, remedy = `--fail-on is ${least}`): void {
  const failing = changes.filter(({ effect }) => least && (isAtLeast(effect, least) || effect === "unknown"));
  if (failing.length === 0) return;
  const effects = EFFECTS.toReversed().filter((effect) => failing.some((change) => change.effect === effect));
  const disks = failing.flatMap(({ lostDisks }) => lostDisks);
  const more = disks.length > 10 ? ` and ${disks.length - 10} more` : "";
  const lost = disks.length > 0 ? ` The data on ${disks.slice(0, 10).join(", ")}${more} would be lost.` : "";
  const are = failing.length === 1 ? "is" : "are";
  const message = `${counted(failing.length, "change")} ${are} ${effects.join(" or ")}.${lost} ${remedy}.`;
  throw new Failure(INVALID, message.replaceAll("\n", " "));
}
