import type { ValidItems } from "./read/findings.ts";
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
  readonly validItems: ValidItems = new WeakMap();
}
