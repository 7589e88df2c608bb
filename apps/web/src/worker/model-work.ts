import { type Analysis, analyse, type Edit, editDesign, rearrange } from "@topoform/model";

/** Analyses a text, after applying the edits if there are any. */
export function work(text: string, edits?: Edit[]): { text: string; analysis: Analysis } {
  if (!edits) return { text, analysis: analyse(text) };
  return rearrange(text, edits) ?? editDesign(text, edits);
}
