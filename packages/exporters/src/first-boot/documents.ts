import { isExpr, type Value, type Values } from "../program/expression.ts";
import { fn, lift } from "../program/index.ts";

/** Whether a value is a map whose members can still be read. */
export function isMapping(value: Value | undefined): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isExpr(value);
}

function itemsOf(value: Value | undefined): readonly Value[] | null {
  if (Array.isArray(value)) return value;
  return isExpr(value) && value.kind === "list" ? value.items : null;
}

function isEmpty(value: readonly Value[] | Values): boolean {
  return Object.values(value).every((member) => member === undefined);
}

/**
 * Merges documents that are still plain values: maps merge, lists join, and otherwise the later one wins.
 * If only one states anything, the result is that one, with any undefined members that it has.
 */
export function mergeDocuments(...documents: Values[]): Values {
  const stated = documents.filter((document) => !isEmpty(document));
  if (stated.length <= 1) return stated[0] ?? {};
  const merged = new Map<string, Value>();
  for (const [key, value] of stated.flatMap((document) => Object.entries(document))) {
    if (value === undefined) continue;
    const earlier = merged.get(key);
    const first = itemsOf(earlier);
    const second = itemsOf(value);
    if (isMapping(earlier) && isMapping(value)) merged.set(key, mergeDocuments(earlier, value));
    else if (first && (second || typeof value === "string")) merged.set(key, [...first, ...(second ?? [value])]);
    else if (isExpr(earlier) && earlier.type.kind === "list" && (second || typeof value === "string"))
      merged.set(key, fn.concat(earlier, lift(second ?? [value])));
    else merged.set(key, value);
  }
  return Object.fromEntries(merged);
}

/** A list or map, or undefined if it is empty, so that a document leaves its key out. */
export function unlessEmpty<T extends readonly Value[] | Values>(value: T): T | undefined {
  return isEmpty(value) ? undefined : value;
}
