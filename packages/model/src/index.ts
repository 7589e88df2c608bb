export type { Edit } from "./edits/edit.ts";
export type { Fix, Problem, Severity } from "./problem.ts";
export type * from "./resolve/topology.ts";
export * from "./values.ts";
