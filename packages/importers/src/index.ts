export { ImportError } from "./error.ts";
export { type Imported, type ImportOptions, importDesign, importReading } from "./import.ts";
export { isMachine, LISTING_COMMANDS } from "./providers/index.ts";
export { Attributes, UNKNOWN, type Value } from "./read/attributes.ts";
export { looksImportable, MAX_IMPORT_BYTES } from "./read/index.ts";
export { emptyReading, type NotCarried, type Reading, type Resource, withoutKeys } from "./read/resource.ts";
