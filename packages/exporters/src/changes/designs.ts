import type { Analysis } from "@topoform/model";
import { planDesign } from "../export.ts";
import type { Change } from "./change.ts";
import { comparePlans } from "./compare.ts";

/** What applying `after` over `before` does. Analyse `after` with `inherit: before.topology`, unless it is locked. */
export async function compareDesigns(before: Analysis, after: Analysis): Promise<Change[]> {
  return comparePlans(await planDesign(before), await planDesign(after));
}
