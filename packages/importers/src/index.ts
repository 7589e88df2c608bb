export { ImportError } from "./error.ts";
export { type Imported, importDesign } from "./import.ts";
export { looksImportable, MAX_IMPORT_BYTES } from "./read/index.ts";
export type { NotCarried } from "./read/resource.ts";
