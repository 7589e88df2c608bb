import { isObject } from "../design/json.ts";
import type { JsonObject, Platform } from "../values.ts";

/** A map's own entry: `constructor` is a legal key in a design. */
export function own<T>(map: Record<string, T> | undefined, key: string | number): T | undefined {
  return map !== undefined && Object.hasOwn(map, key) ? map[key] : undefined;
}

/** Like mapping `Object.entries`, which is several times slower on a map of many keys. */
export function mapEntries<T, R>(map: Record<string, T> | undefined, read: (key: string, value: T) => R): R[] {
  return map ? Object.keys(map).map((key) => read(key, map[key] as T)) : [];
}

/** Whether a map has any entry. */
export function hasKeys(map: object): boolean {
  for (const _ in map) return true;
  return false;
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

function keysOf(map: object, ignored: readonly string[] | undefined): string[] {
  return ignored ? Object.keys(map).filter((key) => !ignored.includes(key)) : Object.keys(map);
}

/** Whether two values are the same, keys in the same order. The reader keeps unchanged parts, so this seldom goes deep. */
export function isAlike(a: unknown, b: unknown, ignored?: readonly string[]): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => isAlike(item, b[at]));
  if (!isObject(a) || !isObject(b)) return false;
  const ours = keysOf(a, ignored);
  const theirs = keysOf(b, ignored);
  return ours.length === theirs.length && ours.every((key, at) => key === theirs[at] && isAlike(a[key], b[key]));
}

/** Items by their keys. */
export function byKey<T extends { key: string }>(items: readonly T[]): Map<string, T> {
  const map = new Map<string, T>();
  for (const item of items) map.set(item.key, item);
  return map;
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
  let total = 0;
  for (const item of items) total += figure(item) ?? 0;
  return total;
}

/** The `extra` in an item's block for the platform. */
export function extraOf(item: { [P in Platform]?: { extra?: JsonObject } }, platform: Platform): JsonObject | null {
  // Named access stays fast over the many shapes that items have; `item[platform]` does not.
  const block = platform === "libvirt" ? item.libvirt : platform === "proxmox" ? item.proxmox : item.openstack;
  return block?.extra ?? null;
}
