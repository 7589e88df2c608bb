import type { Field } from "./field.ts";
import type { Reference } from "./read/findings.ts";
import type { ParsedItems } from "./syntax/split.ts";
import type { Tree } from "./syntax/tree.ts";

/**
 * What reading one text leaves for the next, which an edit makes much like it. Readings that were given the same cache
 * share parts, so whoever holds one must not change them. Without one, a reading shares nothing.
 */
export class ReadCache {
  /** The last two texts: an edit starts from one and gives the other. */
  trees: { text: string; tree: Tree }[] = [];
  /** The items of the last text. */
  parsedItems: ParsedItems = new Map();
  /** Items that were read without a fault, by their JSON. */
  readonly validItems = new WeakMap<object, { field: Field; key: string; value: unknown; references: Reference[] }>();
}
