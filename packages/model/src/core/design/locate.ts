import type { Path } from "../values.ts";
import { inheritedFrom } from "./inheritance.ts";
import { countBefore, type Entry, type MapNode, type Node, type Tree } from "./syntax/tree.ts";

/** A place in a text. Lines and columns count from 1. */
export interface Location {
  line: number;
  column: number;
  offset: number;
  /** The offset just past the value. */
  end: number;
}

/** The nearest thing to a path that a text holds. */
export interface Found {
  node: Node;
  /** The pair or item that holds it; none for the root. */
  entry: Entry | undefined;
  /** How many of the path's steps were found. */
  steps: number;
  /** True if the way led through an alias or a merge, or into an anchor, so that other paths share the text. */
  shared: boolean;
}

function unaliased(node: Node): Node {
  return node.kind === "alias" && node.target ? node.target.node : node;
}

function ownEntry(map: MapNode, key: string): Entry | undefined {
  map.positions ??= new Map(map.entries.map((entry, at) => [entry.key, at] as const).reverse());
  return map.entries[map.positions.get(key) ?? -1];
}

function itemOf(node: Node, position: number): Entry | undefined {
  return node.kind === "list" ? node.entries[position] : undefined;
}

function mergedEntry(map: MapNode, key: string): Entry | undefined {
  if (!Object.hasOwn(map.json, key)) return undefined;
  const merged = map.entries.filter((entry) => entry.merge).map((entry) => unaliased(entry.node));
  const sources = merged.flatMap((node) =>
    node.kind === "list" ? node.entries.map((each) => unaliased(each.node)) : node,
  );
  const source = sources.find((node) => node.kind === "map" && Object.hasOwn(node.json, key));
  return source?.kind === "map" ? (ownEntry(source, key) ?? mergedEntry(source, key)) : undefined;
}

/** Follows `path` as far as the text goes. */
export function find(root: Node, path: Path): Found {
  const found: Found = { node: root, entry: undefined, steps: 0, shared: false };
  for (const step of path) {
    const node = unaliased(found.node);
    found.shared ||= node.anchor !== undefined;
    // A lone value stands for a list of one.
    if (step === 0 && node.kind !== "list" && !(node.kind === "map" && Object.hasOwn(node.json, 0))) {
      found.steps++;
      continue;
    }
    const own = node.kind === "map" ? ownEntry(node, String(step)) : itemOf(node, Number(step));
    const entry = own ?? (node.kind === "map" ? mergedEntry(node, String(step)) : undefined);
    if (!entry) break;
    found.shared ||= !own;
    found.entry = entry;
    found.node = entry.node;
    found.steps++;
  }
  return found;
}

/** Turns offsets and paths into lines and columns. */
export class Locator {
  private readonly tree: Tree;
  private lineStarts: number[] | undefined;

  constructor(tree: Tree) {
    this.tree = tree;
  }

  at(offset: number, end = offset): Location {
    const { text } = this.tree;
    if (!this.lineStarts) {
      this.lineStarts = [text[0] === "\uFEFF" ? 1 : 0];
      for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.lineStarts.push(at + 1);
    }
    const line = Math.max(1, countBefore(this.lineStarts, offset + 1, Number));
    return { line, column: Math.max(1, offset - (this.lineStarts[line - 1] ?? 0) + 1), offset, end };
  }

  /** Where the value at `path` is written, in `defaults` if it comes from there; else the nearest thing that holds it. */
  path(path: Path): Location {
    const { root } = this.tree;
    if (!root) return this.at(0);
    let best = find(root, path);
    let missing = path.length - best.steps;
    // Lists replace each other, so nothing is inherited into an item of one.
    const inList = path.slice(0, best.steps).some((step, i) => typeof step === "number" && i !== 3);
    for (let from = inheritedFrom(path); from && missing > 0 && !inList; from = inheritedFrom(from)) {
      const found = find(root, from);
      if (from.length - found.steps < missing && found.steps > 2) [best, missing] = [found, from.length - found.steps];
    }
    const { node, entry } = best;
    const atKey = entry && entry.key !== "" && (node.kind === "map" || node.kind === "list" || node.start === node.end);
    return this.at(atKey ? entry.start : node.start, node.end);
  }
}
