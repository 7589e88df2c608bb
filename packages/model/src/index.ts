export type * from "./design/design.ts";
export type { Field, GroupField, ListField, MapField, ValueField, ValueKind } from "./design/field.ts";
export { FORMAT_VERSION, freeKey, isSection, keyFault, SECTIONS, type Section, toKey } from "./design/keys.ts";
export { describeFields, fieldAt } from "./design/schema/design.ts";
export { formatSize, parseSize } from "./design/size.ts";
export type { Edit } from "./edits/edit.ts";
export type { Fix, Problem, Severity } from "./problem.ts";
export type * from "./resolve/topology.ts";
export * from "./values.ts";
