import type { Fix } from "../../problem.ts";
import type { Json, JsonObject } from "../../values.ts";

/** Offsets in the text; `end` is past the last character. */
export interface Span {
  start: number;
  end: number;
}

/** `&name`, which lies just before its node. */
export interface Anchor extends Span {
  kind: "anchor";
  name: string;
  node: Node;
  users: Alias[];
  /** The length of its node with aliases expanded. */
  weight: number;
}

interface Valued<T> extends Span {
  json: T;
  anchor?: Anchor;
}

export interface Scalar extends Valued<string | number | boolean | null> {
  kind: "scalar";
  /** How a number or boolean was written, where printing it would give something else (`1.10`). */
  spelling: string | undefined;
}

export interface Alias extends Valued<Json> {
  kind: "alias";
  target: Anchor | undefined;
  /** The column of its key, if it is a value in a block map. */
  keyColumn?: number;
}

/** A pair of a map or an item of a list. In a block list it starts at the dash. */
export interface Entry extends Span {
  /** Empty in a list. */
  key: string;
  keyEnd: number;
  /** Just past the colon or dash. Equal to `keyEnd` where there is neither. */
  lead: number;
  /** True for `<<`. */
  merge: boolean;
  json: Json;
  readonly node: Node;
}

export interface MapNode extends Valued<JsonObject> {
  kind: "map";
  /** The position in `entries` of each key, once one has been looked up. */
  positions?: Map<string, number>;
  flow: boolean;
  entries: Entry[];
}

export interface ListNode extends Valued<Json[]> {
  kind: "list";
  flow: boolean;
  entries: Entry[];
}

export type Collection = MapNode | ListNode;
export type Node = Scalar | Alias | Collection;

/** Something that stops the text from being read as YAML. */
export interface Fault {
  rule: "syntax" | "limit-exceeded";
  message: string;
  offset: number;
  fixes: Fix[];
}

/** A parsed text. */
export interface Tree {
  /** What was parsed: the user's text with what a paste added blanked out, so offsets hold in both. */
  text: string;
  /** Null if there is nothing but comments, or a limit was passed. */
  root: Node | null;
  faults: Fault[];
  /** Stretches whose values are only a guess, because of a fault in them. */
  broken: Span[];
  /** Anchors and aliases, in the text's order. */
  marks: (Anchor | Alias)[];
}

/** Where the line that holds `offset` starts, past a byte order mark. */
export function lineStart(text: string, offset: number): number {
  const start = offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
  return start === 0 && offset > 0 && text[0] === "\uFEFF" ? 1 : start;
}

/** Where the line that holds `offset` ends, before its line break. */
export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  if (end < 0) return text.length;
  return end > offset && text[end - 1] === "\r" ? end - 1 : end;
}

/** How many of the ascending `items` come before `offset`. */
export function countBefore<T>(items: readonly T[], offset: number, offsetOf: (item: T) => number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (offsetOf(items[middle] as T) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
