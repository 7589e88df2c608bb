export { CLUSTER_DESCRIPTORS } from "./clusters/index.ts";
export { isVirtualIpDocument, workerPart } from "./clusters/talos/patches.ts";
export {
  type AnalyseOptions,
  type Analysis,
  analyse,
  analyseReading,
  hasErrors,
  isLocked,
  locateProblems,
  lock,
  lockEdits,
} from "./core/analyse.ts";
export { atLeast, capacity, siteCapacity } from "./core/capacity/capacity.ts";
export type * from "./core/capacity/types.ts";
export type { ClusterDescriptor, MachineDescriptor, PlatformDescriptor } from "./core/descriptors.ts";
export { ReadCache } from "./core/design/cache.ts";
export { decodeText, EncodingError, markedEncoding } from "./core/design/decode.ts";
export type * from "./core/design/design.ts";
export type { Field, GroupField, ListField, MapField, ValueField, ValueKind } from "./core/design/field.ts";
export { fileNamedBy, fileText, MAX_FILE_BYTES, namedFiles, takesFile } from "./core/design/files.ts";
export { describeFields, fieldAt } from "./core/design/format.ts";
export { isObject, member, put, sameJson, valueAt } from "./core/design/json.ts";
export { jsonSchema } from "./core/design/json-schema.ts";
export { FORMAT_VERSION, freeKey, isSection, keyFault, SECTIONS, type Section, toKey } from "./core/design/keys.ts";
export { LIMITS } from "./core/design/limits.ts";
export type { Location } from "./core/design/locate.ts";
export { findPrivateKey } from "./core/design/private-keys.ts";
export { type Reading, readDesign } from "./core/design/read/read.ts";
export { formatSize, parseSize, sizeInWords } from "./core/design/size.ts";
export { writeDesign } from "./core/design/write/block.ts";
export { EditSession, editDesign } from "./core/edit-session.ts";
export { applyEdits } from "./core/edits/apply.ts";
export type { Edit } from "./core/edits/edit.ts";
export { EditError } from "./core/edits/edit-error.ts";
export { answered, NOT_KNOWN } from "./core/edits/operations/answer.ts";
export { type Clip, copyItems, parseClip, pastedPaths, pasteItems } from "./core/edits/operations/copy.ts";
export { duplicateDesign } from "./core/edits/operations/duplicate.ts";
export { forgetValue } from "./core/edits/operations/readdress.ts";
export { removeItem, removeItems, removeMachine, removeMachines } from "./core/edits/operations/remove.ts";
export { renameItem } from "./core/edits/operations/rename.ts";
export { addEnvironment } from "./core/environments/add.ts";
export { editsInFile } from "./core/environments/edits.ts";
export { environmentText, readEnvironment } from "./core/environments/environments.ts";
export { ENVIRONMENT_MARK } from "./core/environments/overrides.ts";
export { type Fields, fields, isFields, records, word } from "./core/foreign-json.ts";
export * from "./core/net/index.ts";
export { canonicalPci } from "./core/net/pci.ts";
export type { Fix, Problem, Severity } from "./core/problem.ts";
export { clusterTypeOf, platformOf } from "./core/registry.ts";
export { IMAGE_GROUPS, needsOwnAccount } from "./core/resolve/accounts.ts";
export { isFileTree } from "./core/resolve/archives.ts";
export { assignmentEdits } from "./core/resolve/assigned/edits.ts";
export { memberInterface } from "./core/resolve/balancers.ts";
export { isReservedLabel } from "./core/resolve/cluster/labels.ts";
export { type Upgrade, upgradesOf } from "./core/resolve/cluster/running.ts";
export type { ClusterState, Versions } from "./core/resolve/cluster/state.ts";
export { sharedSubnet } from "./core/resolve/cluster/subnet.ts";
export { driveName } from "./core/resolve/disks.ts";
export { suppliedImage } from "./core/resolve/images.ts";
export { isAwaited } from "./core/resolve/interfaces.ts";
export { kindOf } from "./core/resolve/kinds.ts";
export { groupBy } from "./core/resolve/maps.ts";
export { isManaged, rangesInUse, subnetsOn } from "./core/resolve/networks.ts";
export { findPlaceholders, type Placeholder } from "./core/resolve/placeholders.ts";
export { type ResolveOptions, resolve } from "./core/resolve/resolve.ts";
export type * from "./core/resolve/topology.ts";
export { check, isAccepted } from "./core/rules/check.ts";
export { RULES } from "./core/rules/index.ts";
export * from "./core/values.ts";
export { decodeLink, encodeLink, LinkError } from "./link/codec.ts";
export { looksLikeLink } from "./link/recognise.ts";
export { USUAL_CONTAINER_IMAGE } from "./machines/container/templates.ts";
export type { Container } from "./machines/container/topology.ts";
export { MACHINE_DESCRIPTORS } from "./machines/index.ts";
export { PLATFORM_DESCRIPTORS } from "./platforms/index.ts";
export { PLATFORM_LABELS, PLATFORMS } from "./platforms/names.ts";
export { hasOwnRoutes, isInIsoFolder, needsX86V3, ROOT_ONLY } from "./platforms/proxmox/machines.ts";
