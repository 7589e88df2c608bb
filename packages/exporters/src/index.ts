export { type Change, EFFECTS, type Effect } from "./changes/change.ts";
export { comparePlans } from "./changes/compare.ts";
export { compareDesigns } from "./changes/designs.ts";
export { type Export, ExportError, type ExportOptions, exportDesign, exportProblems, planDesign } from "./export.ts";
export { type ExportFile, hashText, zip } from "./files.ts";
export { readBaselinePlan } from "./plan/baseline.ts";
export { isUnknown, type Plan, type PlannedResource, type PlanValue, type Subject } from "./plan/plan.ts";
export { planJson, planText, planValueText } from "./plan/render.ts";
export { designReport } from "./reports/report.ts";
