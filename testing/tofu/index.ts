export { type SourceFile, TEST_SSH_KEY } from "./inputs.ts";
export type { PlannedResource, TofuPlan, Values } from "./plan.ts";
export { hasStandIn, lacksReal, lacksTofu, PROVIDERS, type ProviderName, SCHEMAS } from "./providers.ts";
export { recordedSchema } from "./schema-keys.ts";
export { lacks, onPath, ROOT, run, runOk, SHARED, TOOLS } from "./tools.ts";
export { planExport, proveExport, unknownKeys, Workspace, type WorkspaceOptions, withWorkspace } from "./workspace.ts";
