import { analyse, hasErrors, lock } from "@topoform/model";

/**
 * Records the assignments of typed text, as an edit on the canvas does at once. Machines keep the values that they
 * had in `before`, even if that was never locked. Text with errors is left exactly as it was typed.
 */
export default function settle(text: string, before: string): string {
  if (hasErrors(analyse(text).problems)) return text;
  return lock(text, { inherit: analyse(before).topology });
}
