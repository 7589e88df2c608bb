import type { Json, JsonObject, Path } from "../values.ts";
import { spellingOf } from "./syntax/spelling.ts";

/** Whether a value is a map. */
export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A map's own value or a list's item, so that a key such as `constructor` finds nothing inherited. */
export function member(value: unknown, key: string | number): Json | undefined {
  const holds = typeof value === "object" && value !== null && Object.hasOwn(value, key);
  return holds && !(Array.isArray(value) && key === "length") ? (value as JsonObject)[key] : undefined;
}

/** The value at `path`, if there is one. */
export function valueAt(root: unknown, path: Path): Json | undefined {
  return path.reduce<Json | undefined>(member, root as Json);
}

/** Sets a map's own key, even if it is `__proto__`. */
export function put<T>(object: Record<string, T>, key: string, value: T): void {
  if (key !== "__proto__") object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

function sameMember(a: object, b: object, key: string): boolean {
  const [left, right] = [member(a, key), member(b, key)];
  if (typeof left === typeof right) return sameJson(left, right);
  return (spellingOf(a, key) ?? left) === (spellingOf(b, key) ?? right);
}

/**
 * Whether two values are the same, whatever the order of their keys. Unlike in a library's deep equality, a number equals
 * the text that it was spelt as.
 */
export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b || Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => sameMember(a, b, key));
}
