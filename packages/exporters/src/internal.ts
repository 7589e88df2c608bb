export { type Change, EFFECTS, type Effect, isHazard } from "./changes/change.ts";
export { comparePlans } from "./changes/compare.ts";
export { compareDesigns } from "./changes/designs.ts";
export { type Loss, lossesAmong, resourceHashes, unappliedFiles } from "./changes/losses.ts";
export {
  type Export,
  ExportError,
  type ExportOptions,
  exportDesign,
  exportProblems,
  exportWithoutBaseline,
  planDesign,
} from "./export.ts";
export { type ExportFile, hashText, zip } from "./files.ts";
export { checkBaselineDesign, checkedPlan, readBaselinePlan } from "./plan/baseline.ts";
export { resourcesBySubject, subjectId } from "./plan/by-subject.ts";
export { isUnknown, type Plan, type PlannedResource, type PlanValue, type Subject } from "./plan/plan.ts";
export { planJson, planText, planValueText } from "./plan/render.ts";
export { RESTART_MEMBERS } from "./platforms/platform.ts";
export { type Inventory, type InventoryMachine, inventory } from "./reports/inventory.ts";
export { inventoryAnsible, inventoryHosts, inventorySsh } from "./reports/inventory-hosts.ts";
export { inventoryCsv, inventoryTable } from "./reports/inventory-tables.ts";
export { withLearntAddresses } from "./reports/learnt.ts";
export { inventoryNetbox } from "./reports/netbox.ts";
export { designReport } from "./reports/report.ts";
export { type ReviewSection, review } from "./reports/review.ts";
export { compareWithState } from "./state/compare.ts";
export { type Difference, driftOf, type MachineDrift } from "./state/drift.ts";
export type { LearntAddress } from "./state/fields.ts";
export type { StateContext } from "./state/own.ts";
export { looksLikeState, MAX_STATE_BYTES, readState } from "./state/read.ts";
export { type State, StateError } from "./state/state.ts";
