import { isObject } from "../design/json.ts";

/** A map's own entry: `constructor` is a legal key in a design. */
export function own<T>(map: Record<string, T> | undefined, key: string | number): T | undefined {
  return map !== undefined && Object.hasOwn(map, key) ? map[key] : undefined;
}

/** Whether a map has any entry. */
export function hasKeys(map: object): boolean {
  return Object.keys(map).length > 0;
}

/** Lays one value over another: maps merge, and lists replace. Neither is changed, and parts are shared. */
export function merge<T extends object>(beneath: T | undefined, above: T): T {
  if (beneath === undefined) return above;
  const merged = { ...beneath, ...above } as Record<string, unknown>;
  for (const key of Object.keys(beneath)) {
    const low = beneath[key as keyof T];
    const high = merged[key];
    if (high === undefined) merged[key] = low;
    else if (high !== low && isObject(low) && isObject(high)) merged[key] = merge(low, high);
  }
  return merged as T;
}

/** Items by their keys. */
export function byKey<T extends { key: string }>(items: readonly T[]): Map<string, T> {
  return new Map(items.map((item) => [item.key, item]));
}

/** Adds a value to the list that a map holds under `key`. */
export function append<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const list = map.get(key);
  if (list) list.push(value);
  else map.set(key, [value]);
}

/** Sorts items into lists by a key, in order of first appearance. A null key leaves the item out. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K | null): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== null) append(groups, key, item);
  }
  return groups;
}

/** Adds up a figure of each item; an unknown one counts as nothing. */
export function sum<T>(items: readonly T[], figure: (item: T) => number | null): number {
  return items.reduce((total, item) => total + (figure(item) ?? 0), 0);
}
