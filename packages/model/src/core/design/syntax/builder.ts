import type { Fix } from "../../problem.ts";
import type { Json, JsonObject } from "../../values.ts";
import { isObject, put } from "../json.ts";
import { checkDepth, checkFaults, checkKeys, LIMITS, LimitError } from "../limits.ts";
import { noteSpelling, spellingOf } from "./spelling.ts";
import type { Alias, Anchor, Entry, Fault, ListNode, MapNode, Node, Scalar, Span } from "./tree.ts";

const WORDS = new Map<string, boolean | null>([
  ...["", "~", "null", "Null", "NULL"].map((word) => [word, null] as const),
  ...["true", "True", "TRUE"].map((word) => [word, true] as const),
  ...["false", "False", "FALSE"].map((word) => [word, false] as const),
]);
const NUMBER = /^(?:[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?|0o[0-7]+|0x[0-9a-fA-F]+)$/;

/** What an unquoted scalar means in YAML 1.2. What JSON cannot hold (`.inf`) stays text. */
function plainValue(source: string): Scalar["json"] {
  const word = source.length <= 5 ? WORDS.get(source) : undefined;
  if (word !== undefined) return word;
  if (source.charCodeAt(0) > 57 || !NUMBER.test(source)) return source;
  const number = Number(source);
  return Number.isFinite(number) ? number : source;
}

/** A scalar whose value is known. */
export function scalar(start: number, end: number, json: Scalar["json"], spelling?: string): Scalar {
  return { kind: "scalar", start, end, json, spelling };
}

/** An unquoted scalar. */
export function plainScalar(start: number, end: number, source: string): Scalar {
  const json = plainValue(source);
  return scalar(start, end, json, json === null || String(json) === source ? undefined : source);
}

/** How a node's number or boolean was written, where that is unusual. */
export function nodeSpelling(node: Node): string | undefined {
  const meant = node.kind === "alias" ? node.target?.node : node;
  return meant?.kind === "scalar" ? meant.spelling : undefined;
}

/** A pair of a map. Keys are text; an index such as `02` is the same key as `2`. */
export function pair(key: Scalar, lead: number, node: Node): Entry {
  const name = key.spelling === undefined || /^\d+$/.test(key.spelling) ? String(key.json) : key.spelling;
  const merge = name === "<<" && key.end - key.start === 2;
  return { key: name, start: key.start, keyEnd: key.end, lead, end: node.end, merge, json: node.json, node };
}

/** An item of a list. */
export function item(start: number, lead: number, node: Node): Entry {
  return { key: "", start, keyEnd: lead, lead, end: node.end, merge: false, json: node.json, node };
}

function noteEntry(holder: object, key: string | number, entry: Entry): void {
  if (typeof entry.json === "number" || typeof entry.json === "boolean") {
    noteSpelling(holder, key, nodeSpelling(entry.node));
  }
}

/** The maps that a `<<` entry merges in, strongest first. */
export function mergedMaps(entry: Entry): JsonObject[] {
  return (Array.isArray(entry.json) ? entry.json : [entry.json]).filter(isObject);
}

/** How many levels of maps and lists a value has. */
function heightOf(value: Json): number {
  if (typeof value !== "object" || value === null) return 0;
  return 1 + Object.values(value).reduce<number>((most, child) => Math.max(most, heightOf(child)), 0);
}

/** Makes the nodes of one text, part by part: values, anchors, merges and limits. */
export class Builder {
  readonly text: string;
  readonly faults: Fault[] = [];
  readonly broken: Span[] = [];
  readonly marks: (Anchor | Alias)[] = [];
  /** Characters that aliases have added so far. */
  private expansion = 0;
  /** Characters that have been parsed a second time, to try a fix. */
  reparsed = 0;
  private readonly anchors = new Map<string, Anchor>();

  constructor(text: string) {
    this.text = text;
  }

  fault(offset: number, message: string, fixes: Fix[] = []): void {
    checkFaults(this.faults.length + 1, offset);
    this.faults.push({ rule: "syntax", message, offset, fixes });
  }

  /** Reads the node that `&name` at `start` marks. */
  anchored(name: string, start: number, read: () => Node): Node {
    const end = start + name.length + 1;
    const anchor: Anchor = { kind: "anchor", name, start, end, node: scalar(end, end, null), users: [], weight: 0 };
    const before = this.expansion;
    this.marks.push(anchor);
    // While its node is being read the name means nothing, so a value cannot contain itself.
    this.anchors.delete(name);
    anchor.node = read();
    anchor.node.anchor = anchor;
    anchor.weight = anchor.node.end - anchor.node.start + this.expansion - before;
    if (!this.anchors.has(name)) this.anchors.set(name, anchor);
    return anchor.node;
  }

  alias(name: string, start: number, depth: number): Alias {
    const target = this.anchors.get(name);
    const end = start + name.length + 1;
    const alias: Alias = { kind: "alias", start, end, target, json: target?.node.json ?? null };
    this.marks.push(alias);
    if (!target) {
      this.fault(start, `*${name} refers to no anchor: nothing that ends above it is marked &${name}`);
      return alias;
    }
    target.users.push(alias);
    this.expansion += target.weight - (end - start);
    if (this.text.length + this.expansion > LIMITS.bytes) {
      throw new LimitError("With its aliases expanded, this design is larger than 8 MiB", start);
    }
    checkDepth(depth + heightOf(alias.json), start);
    return alias;
  }

  list(start: number, end: number, flow: boolean, entries: Entry[]): ListNode {
    const json = entries.map((entry) => entry.json);
    for (let i = 0; i < entries.length; i++) noteEntry(json, i, entries[i] as Entry);
    return { kind: "list", start, end, flow, entries, json };
  }

  map(start: number, end: number, flow: boolean, entries: Entry[]): MapNode {
    checkKeys(entries.length, start);
    const json: JsonObject = {};
    let merged: Set<string> | undefined;
    for (const entry of entries) {
      if (entry.merge) {
        merged ??= new Set();
        this.merge(json, entry, entries, merged);
      } else if (Object.hasOwn(json, entry.key) && !merged?.delete(entry.key)) {
        this.fault(entry.start, `The key ${entry.key} appears twice in one map; remove or rename one`);
      } else {
        put(json, entry.key, entry.json);
        noteEntry(json, entry.key, entry);
      }
    }
    return { kind: "map", start, end, flow, entries, json };
  }

  private merge(json: JsonObject, entry: Entry, siblings: Entry[], merged: Set<string>): void {
    const maps = mergedMaps(entry);
    const unresolved = entry.node.kind === "alias" && !entry.node.target;
    if (!unresolved && maps.length !== (Array.isArray(entry.json) ? entry.json.length : 1)) {
      this.fault(entry.start, "<< merges maps: give it an alias of a map, or a list of them");
    }
    for (const map of maps) {
      for (const [key, value] of Object.entries(map)) {
        if (Object.hasOwn(json, key)) continue;
        put(json, key, value);
        merged.add(key);
        const spelling = spellingOf(map, key);
        if (spelling !== undefined && !siblings.some((own) => own.key === key)) noteSpelling(json, key, spelling);
      }
    }
  }
}
