import type { Effect } from "@topoform/exporters";

/** How each effect is worded and coloured, worst first. */
export const EFFECT_WORDS: Record<Effect, { label: string; tone: "error" | "warning" | "note" | "ok"; help: string }> =
  {
    "data-loss": { label: "loses data", tone: "error", help: "A disk is destroyed, with all that is on it." },
    unknown: { label: "unknown", tone: "error", help: "Topoform cannot tell what this costs. It may cost a disk." },
    refused: { label: "not possible", tone: "error", help: "The platform cannot do this to what exists." },
    destroy: { label: "removed", tone: "warning", help: "It is removed, and holds no data." },
    replace: { label: "replaced", tone: "warning", help: "It is made again, and its data is kept." },
    manual: { label: "manual step", tone: "warning", help: "The provider cannot do this: you run the command." },
    restart: { label: "restarts", tone: "warning", help: "It restarts, and keeps its disks." },
    live: { label: "live change", tone: "note", help: "It changes while it runs." },
    "new-only": { label: "new machines only", tone: "note", help: "Existing machines never see this change." },
    create: { label: "new", tone: "ok", help: "It is created." },
  };

const ORDER = Object.keys(EFFECT_WORDS);

/** Sorted by effect. */
export function worstFirst<Item extends { effect: Effect }>(changes: Item[]): Item[] {
  return changes.toSorted((a, b) => ORDER.indexOf(a.effect) - ORDER.indexOf(b.effect));
}
