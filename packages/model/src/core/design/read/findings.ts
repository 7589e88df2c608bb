import type { Fix, Problem } from "../../problem.ts";
import type { Json, Path } from "../../values.ts";
import type { Field } from "../field.ts";
import type { Section } from "../keys.ts";
import { find } from "../locate.ts";
import type { Node, Tree } from "../syntax/tree.ts";
import { flowText } from "../write/flow.ts";

/** A key of another item, where the design names it. */
export interface Reference {
  section: Section;
  key: string;
  path: Path;
  /** What stands before the key in the value: `node:` in a firewall's peer. */
  prefix: string;
}

/** Items that were read without a fault, by their JSON. */
export type ValidItems = WeakMap<object, { field: Field; key: string; value: unknown; references: Reference[] }>;

/** A problem that is not located yet. `offset` is set where the path alone would point at the wrong place. */
export interface Finding extends Pick<Problem, "rule" | "message" | "path" | "fixes"> {
  offset?: number;
}

const MOST_FINDINGS = 1000;

/** `nodes.web.disks[0].size`. */
export function pathText(path: Path): string {
  return path
    .map((step, i) => (typeof step === "number" ? `[${step}]` : `${i > 0 ? "." : ""}${shorten(step)}`))
    .join("");
}

/** Text cut to a length that suits a message, on one line. */
export function shorten(text: string): string {
  return (text.length > 60 ? `${text.slice(0, 57)}…` : text).replace(/\p{Cc}+/gu, " ");
}

/** What reading one design has found so far, and the means to offer fixes for it. */
export class Findings {
  readonly tree: Tree;
  readonly root: Node;
  readonly list: Finding[] = [];
  readonly references: Reference[] = [];
  /** Counts those past the most that are listed, too. */
  count = 0;
  /** Until a design is locked it has no machines, so a fix that is surely what was meant can change none. */
  readonly isNew: boolean;
  readonly validItems: ValidItems;

  constructor(tree: Tree, root: Node, isNew: boolean, validItems: ValidItems = new WeakMap()) {
    this.tree = tree;
    this.root = root;
    this.isNew = isNew;
    this.validItems = validItems;
  }

  /** True once further findings would not be listed, so that working out their fixes can be skipped. */
  get full(): boolean {
    return this.list.length >= MOST_FINDINGS;
  }

  add(rule: string, path: Path, message: string, fixes: Fix[] = [], offset?: number): void {
    this.count++;
    if (!this.full) this.list.push({ rule, path, message, fixes, offset });
  }

  /** A fix that sets a value. Under an anchor it mends the one text that all its aliases share. */
  setFix(path: Path, value: Json, sure: boolean, title = `Use ${flowText(value)}`): Fix {
    const { node, shared } = find(this.root, path);
    const safe = sure && this.isNew;
    if (!shared || node.kind !== "scalar") return { title, safe, edits: [{ op: "set", path, value }] };
    return { title, safe, edits: [{ op: "splice", start: node.start, end: node.end, text: flowText(value) }] };
  }

  /** A fix that changes a key, likewise. */
  renameFix(path: Path, to: string, sure: boolean): Fix {
    const { entry, shared } = find(this.root, path);
    const fix = { title: `Change it to ${to}`, safe: sure && this.isNew };
    if (!shared || !entry) return { ...fix, edits: [{ op: "rename", path, to }] };
    return { ...fix, edits: [{ op: "splice", start: entry.start, end: entry.keyEnd, text: to }] };
  }

  /** Whether a stretch that YAML could not read may hold `key`, which then only seems to be missing. */
  mayBeUnread(key: string): boolean {
    return this.tree.broken.some(({ start, end }) => this.tree.text.slice(start, end).includes(key));
  }

  /** Whether one value stands where the list at `path` would. */
  isLone(path: Path): boolean {
    return find(this.root, path).node.kind === "scalar";
  }

  /** Where the key that `path` ends in is written. */
  keyOffset(path: Path): number | undefined {
    return find(this.root, path).entry?.start;
  }
}
