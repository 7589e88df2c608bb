import { applyEdits, type Edit, type Json, type Path, readDesign } from "@topoform/model";
import { diffArrays } from "diff";

/** Texts that differ in more lines than this are not worth the time that comparing them takes. */
const MOST_LINES = 4000;

/** Lines that replace those of the base from `start` up to `end`. */
interface Hunk {
  start: number;
  end: number;
  lines: string;
}

function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function hunks(base: string[], text: string): Hunk[] {
  const parts = diffArrays(base, linesOf(text), { maxEditLength: MOST_LINES });
  if (!parts) return [{ start: 0, end: base.length, lines: text }];
  const found: Hunk[] = [];
  let at = 0;
  for (const { added, removed, value } of parts) {
    const start = at;
    if (!added) at += value.length;
    if (!added && !removed) continue;
    const open = found.at(-1)?.end === start ? found.pop() : undefined;
    found.push({ start: open?.start ?? start, end: at, lines: (open?.lines ?? "") + (added ? value.join("") : "") });
  }
  return found;
}

/** Unlike Git, it merges changes to neighbouring lines, which in a design are mostly two settings of one node. */
function mergeLines(base: string, ours: string, theirs: string): string | null {
  const lines = linesOf(base);
  const all = [...hunks(lines, ours), ...hunks(lines, theirs)].sort((a, b) => a.start - b.start || a.end - b.end);
  let merged = "";
  let last: Hunk | undefined;
  for (const hunk of all) {
    const isSamePlace = hunk.start === last?.start && hunk.end === last.end;
    if (isSamePlace && hunk.lines === last?.lines) continue;
    if (isSamePlace || hunk.start < (last?.end ?? 0)) return null;
    merged += lines.slice(last?.end, hunk.start).join("") + hunk.lines;
    last = hunk;
  }
  return merged + lines.slice(last?.end).join("");
}

type Value = Json | undefined;

function child(value: Value, key: string): Value {
  return typeof value === "object" && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
}

/** The keys of maps, or of lists of one length. Null for values that can only be compared whole. */
function keysOf(...values: Value[]): string[] | null {
  if (!values.every((value) => typeof value === "object" && value !== null)) return null;
  const shapes = new Set(values.map((value) => (Array.isArray(value) ? value.length : "map")));
  return shapes.size === 1 ? [...new Set(values.flatMap(Object.keys))] : null;
}

function isSame(a: Value, b: Value): boolean {
  return keysOf(a, b)?.every((key) => isSame(child(a, key), child(b, key))) ?? a === b;
}

/** The edits that make our changes in their values, with a null for each that clashes. */
function valueEdits(base: Value, ours: Value, theirs: Value, path: Path = []): (Edit | null)[] {
  if (isSame(base, ours) || isSame(ours, theirs)) return [];
  // A section comes with its first entry and goes with its last, so there a missing map is an empty one.
  const keys =
    keysOf(base, ours, theirs) ??
    (isSame(base, theirs) || path.length > 1 ? null : keysOf(base ?? {}, ours ?? {}, theirs ?? {}));
  if (path[0] === "assigned" && path.length === 1 && ours === undefined) return [];
  if (keys) {
    const step = (key: string): string | number => (Array.isArray(theirs) ? Number(key) : key);
    return keys.flatMap((key) =>
      valueEdits(child(base, key), child(ours, key), child(theirs, key), [...path, step(key)]),
    );
  }
  // What `assigned` lacks, or holds in vain, the next edit puts right.
  if (!isSame(base, theirs)) return path[0] === "assigned" ? [] : [null];
  return [ours === undefined ? { op: "delete", path } : { op: "set", path, value: ours }];
}

function valuesOf(text: string): Record<string, Json> | undefined {
  const { source, problems } = readDesign(text);
  return problems.some(({ rule }) => rule === "syntax") ? undefined : source;
}

/**
 * Merges by lines, which keeps comments, and by values, which checks the result: lines that merge cleanly can still
 * leave a setting under the wrong node.
 */
function mergeBothWays(
  base: string,
  ours: string,
  theirs: string,
): { byLines: string | null; byValues: string | null } {
  const byLines = mergeLines(base, ours, theirs);
  const [before, mine, other] = [base, ours, theirs].map(valuesOf);
  if (!before || !mine || !other) return { byLines, byValues: null };
  const edits = valueEdits(before, mine, other);
  if (!edits.every((edit) => edit !== null)) return { byLines: null, byValues: null };
  const byValues = applyEdits(theirs, edits);
  const stated = (text: string): Value => ({ ...valuesOf(text), assigned: null });
  const agree = byLines !== null && isSame(stated(byLines), stated(byValues));
  return { byLines: agree ? byLines : null, byValues: edits.length > 0 ? byValues : null };
}

/** Both sides' changes to `base` in one text, or null if they clash. */
export function merge(base: string, ours: string, theirs: string): string | null {
  return mergeBothWays(base, ours, theirs).byLines;
}

/** `now`, with the change from `after` back to `before` made in it. Null if that part has changed again since. */
export function takeBack(after: string, before: string, now: string): string | null {
  const { byLines, byValues } = mergeBothWays(after, before, now);
  return byLines ?? byValues;
}
