export {
  type AnalyseOptions,
  type Analysis,
  analyse,
  editDesign,
  hasErrors,
  isLocked,
  locateProblems,
  lock,
  lockEdits,
  rearrange,
} from "./analyse.ts";
export { capacity, siteCapacity } from "./capacity/capacity.ts";
export type * from "./capacity/types.ts";
export { decodeText, EncodingError, markedEncoding } from "./design/decode.ts";
export type * from "./design/design.ts";
export type { Field, GroupField, ListField, MapField, ValueField, ValueKind } from "./design/field.ts";
export { put } from "./design/json.ts";
export { jsonSchema } from "./design/json-schema.ts";
export { FORMAT_VERSION, freeKey, isSection, keyFault, SECTIONS, type Section, toKey } from "./design/keys.ts";
export { LIMITS } from "./design/limits.ts";
export type { Location } from "./design/locate.ts";
export { type Reading, readDesign } from "./design/read/read.ts";
export { describeFields, fieldAt } from "./design/schema/design.ts";
export { formatSize, parseSize, sizeInWords } from "./design/size.ts";
export { writeDesign } from "./design/write/block.ts";
export { applyEdits } from "./edits/apply.ts";
export type { Edit } from "./edits/edit.ts";
export { EditError } from "./edits/edit-error.ts";
export { answered, NOT_KNOWN } from "./edits/operations/answer.ts";
export { type Clip, copyItems, parseClip, pastedPaths, pasteItems } from "./edits/operations/copy.ts";
export { duplicateDesign } from "./edits/operations/duplicate.ts";
export { forgetValue } from "./edits/operations/readdress.ts";
export { removeItem, removeItems, removeMachine, removeMachines } from "./edits/operations/remove.ts";
export { renameItem } from "./edits/operations/rename.ts";
export { decodeLink, encodeLink, LinkError } from "./link/codec.ts";
export { looksLikeLink } from "./link/recognise.ts";
export * from "./net/index.ts";
export type { Fix, Problem, Severity } from "./problem.ts";
export { IMAGE_GROUPS, needsOwnAccount } from "./resolve/accounts.ts";
export { assignmentEdits } from "./resolve/assigned/edits.ts";
export * from "./resolve/cluster/index.ts";
export { isManaged, rangesInUse, subnetsOn } from "./resolve/networks.ts";
export { findPlaceholders, type Placeholder } from "./resolve/placeholders.ts";
export { hasOwnRoutes, isInIsoFolder, needsX86V3 } from "./resolve/proxmox.ts";
export { type ResolveOptions, resolve } from "./resolve/resolve.ts";
export type * from "./resolve/topology.ts";
export { check, isAccepted } from "./rules/check.ts";
export { RULES } from "./rules/index.ts";
export * from "./values.ts";
