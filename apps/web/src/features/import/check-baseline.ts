import { checkBaselineDesign } from "@topoform/exporters";
import { analyse } from "@topoform/model";

/** Throws if an export's baseline is damaged. It brings the whole model, which a link must open without. */
export function checkBaseline(text: string): void {
  checkBaselineDesign(analyse(text));
}
