import type { Notes } from "../../store/open-document.ts";
import type { OpenDesign } from "../library/open-design.ts";
import { ago } from "../library/time.ts";

export const LAST_EXPORT = "your last export";

/** Says which baseline is used, and how old it is. */
export function comparedWith({ state, baseline }: Notes): string {
  const used = state ?? baseline;
  return used ? `Compared with ${used.label}, ${ago(used.at)}.` : "Compared with nothing: everything is new.";
}

/** Whether the state was written before the last export, and so cannot show it applied. */
export function predatesExport({ state, baseline }: Notes): boolean {
  return Boolean(state && baseline?.label === LAST_EXPORT && state.at < baseline.at);
}

/** Takes the user's word that the last export is what runs. */
export function markApplied(design: OpenDesign | null): void {
  design?.updateNotes({ unapplied: [], ...(predatesExport(design.notes) && { state: null }) });
}

/** Takes the user's word that the state is what runs. */
export function markCurrent(design: OpenDesign | null): void {
  const state = design?.notes.state;
  if (state) design.updateNotes({ state: { ...state, isCurrent: true } });
}

/** Heads the hazards that the baseline shows and the state does not. */
export function unseenWords({ baseline }: Notes): string {
  return `If ${baseline?.label} was applied after this state`;
}

export const EARLIER_WORDS = "Exported earlier, and not known to be applied";
