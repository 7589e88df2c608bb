export { type SourceFile, TEST_SSH_KEY } from "./inputs.ts";
export type { TofuPlan, Values } from "./plan.ts";
export { lacksReal, lacksStandIn, lacksTerraform, lacksTofu } from "./providers.ts";
export { lacks, lacksFile, onPath, ROOT, run, runOk, SHARED, TOOLS } from "./tools.ts";
export { planExport, proveExport, unknownKeys, Workspace, withWorkspace } from "./workspace.ts";
