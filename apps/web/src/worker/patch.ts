import { put } from "@topoform/model";

/**
 * The difference between two pieces of plain data. Sending this in place of a whole analysis keeps the main thread's
 * share of an edit small, and leaves what did not change with the same identity, so React skips it.
 */
export type Patch =
  | null
  | { value: unknown }
  /** `keys` is there only when the keys or their order changed. */
  | { changed: [string, Patch][]; keys?: string[] }
  /** The list has the same length, and these items changed. */
  | { at: [position: number, Patch][] }
  /** A number stands for the old item at that position, unchanged. */
  | { items: (number | [from: number, Patch])[] };

type Plain = Record<string, unknown>;

function isPlain(value: unknown): value is Plain {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

function own(object: Plain, key: string): unknown {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

function identityOf(item: unknown): unknown {
  return isPlain(item) ? (item.id ?? item.key) : undefined;
}

function diffLists(before: unknown[], after: unknown[]): Patch {
  const isInStep =
    before.length === after.length &&
    after.every((item, index) => item === before[index] || identityOf(item) === identityOf(before[index]));
  if (isInStep) {
    let at: [number, Patch][] | undefined;
    for (let index = 0; index < after.length; index++) {
      const patch = diff(before[index], after[index]);
      if (!patch) continue;
      at ??= [];
      at.push([index, patch]);
    }
    return at ? { at } : null;
  }
  const positions = new Map(before.map((item, index) => [identityOf(item), index]));
  positions.delete(undefined);
  const items = after.map((item, index): number | [number, Patch] => {
    const from = positions.get(identityOf(item)) ?? index;
    const patch = diff(before[from], item);
    return patch ? [from, patch] : from;
  });
  return { items };
}

function diffMaps(before: Plain, after: Plain): Patch {
  const oldKeys = Object.keys(before);
  const keys = Object.keys(after);
  let isInStep = keys.length === oldKeys.length;
  let changed: [string, Patch][] | undefined;
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index] as string;
    const isInPlace = key === oldKeys[index];
    isInStep &&= isInPlace;
    const patch = diff(isInPlace ? before[key] : own(before, key), after[key]);
    if (!patch) continue;
    changed ??= [];
    changed.push([key, patch]);
  }
  if (!isInStep) return { changed: changed ?? [], keys };
  return changed ? { changed } : null;
}

/** What turns `before` into `after`: null if they are equal. */
export function diff(before: unknown, after: unknown): Patch {
  if (Object.is(before, after)) return null;
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after);
  if (isPlain(before) && isPlain(after)) return diffMaps(before, after);
  return { value: after };
}

/** Applies a patch without changing `before`. */
export function applyPatch(before: unknown, patch: Patch): unknown {
  if (!patch) return before;
  if ("value" in patch) return patch.value;
  if ("at" in patch) {
    const list = [...(before as unknown[])];
    for (const [position, each] of patch.at) list[position] = applyPatch(list[position], each);
    return list;
  }
  if ("items" in patch) {
    const list = before as unknown[];
    return patch.items.map((item) => (typeof item === "number" ? list[item] : applyPatch(list[item[0]], item[1])));
  }
  const map = before as Plain;
  const merged = { ...map };
  for (const { 0: key, 1: each } of patch.changed) put(merged, key, applyPatch(own(map, key), each));
  return patch.keys ? Object.fromEntries(patch.keys.map((key) => [key, own(merged, key)])) : merged;
}

/** How many maps and lists a patch holds. */
export function sizeOf(patch: unknown): number {
  if (typeof patch !== "object" || patch === null) return 0;
  return Object.values(patch).reduce<number>((sum, part) => sum + sizeOf(part), 1);
}
