/**
 * The difference between two pieces of plain data. Sending this in place of a whole analysis keeps the main thread's
 * share of an edit small, and leaves what did not change with the same identity, so React skips it.
 */
export type Patch =
  | null
  | { value: unknown }
  /** `keys` is there only when the keys or their order changed. */
  | { changed: [string, Patch][]; keys?: string[] }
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

/** Most of an analysis stays as it was, and this settles that several times faster than a diff. Order of keys counts. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    for (let at = 0; at < a.length; at++) if (!isSame(a[at], b[at])) return false;
    return true;
  }
  if (!isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(b);
  let at = 0;
  for (const key in a) if (key !== keys[at++] || !isSame(a[key], b[key])) return false;
  return at === keys.length;
}

function diffLists(before: unknown[], after: unknown[]): Patch {
  const positions = new Map(before.map((item, index) => [identityOf(item), index]));
  positions.delete(undefined);
  const items = after.map((item, index): number | [number, Patch] => {
    const identity = identityOf(item);
    const from = identity === identityOf(before[index]) ? index : (positions.get(identity) ?? index);
    const patch = isSame(before[from], item) ? null : diff(before[from], item);
    return patch ? [from, patch] : from;
  });
  return before.length === after.length && items.every((item, index) => item === index) ? null : { items };
}

function diffMaps(before: Plain, after: Plain): Patch {
  const oldKeys = Object.keys(before);
  const keys = Object.keys(after);
  const changed: [string, Patch][] = [];
  for (const key of keys) {
    const patch = diff(own(before, key), after[key]);
    if (patch) changed.push([key, patch]);
  }
  if (keys.length !== oldKeys.length || keys.some((key, index) => key !== oldKeys[index])) return { changed, keys };
  return changed.length > 0 ? { changed } : null;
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
  if ("items" in patch) {
    const list = before as unknown[];
    return patch.items.map((item) => (typeof item === "number" ? list[item] : applyPatch(list[item[0]], item[1])));
  }
  const map = before as Plain;
  const changed = Object.fromEntries(patch.changed.map(([key, each]) => [key, applyPatch(own(map, key), each)]));
  const merged = { ...map, ...changed };
  return patch.keys ? Object.fromEntries(patch.keys.map((key) => [key, own(merged, key)])) : merged;
}
