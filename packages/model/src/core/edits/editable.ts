import { isObject, member, put, sameJson } from "../design/json.ts";
import { mergedMaps, nodeSpelling } from "../design/syntax/builder.ts";
import { noteSpelling } from "../design/syntax/spelling.ts";
import type { Collection, Entry, Node } from "../design/syntax/tree.ts";
import { membersOf } from "../design/write/flow.ts";
import type { Json, JsonObject } from "../values.ts";

/**
 * A value of the design while a batch of edits is under way. It remembers the text that it came from, so that the
 * printer can copy whatever did not change. Maps and lists are opened only as edits reach into them.
 */
export class Editable {
  /** Its key in a map; empty in a list. */
  key: string;
  /** The pair or item that it came from; none if it is new. */
  readonly entry: Entry | undefined;
  /** Whether it, or anything in it, differs from its text. */
  changed = false;
  /** True for a key that a `<<` brings in: it has no text of its own until it changes. */
  merged = false;
  private readonly parent: Editable | undefined;
  private readonly touched: Map<Node, Editable>;
  private json: Json;
  private spelt: string | undefined;
  private replaced = false;
  private members: Editable[] | undefined;
  private byKey: Map<string, Editable> | undefined;

  private constructor(
    parent: Editable | undefined,
    touched: Map<Node, Editable>,
    key: string,
    json: Json,
    entry?: Entry,
  ) {
    this.parent = parent;
    this.touched = touched;
    this.key = key;
    this.json = json;
    this.entry = entry;
  }

  /** A whole design. `touched` collects each node that changes. */
  static of(root: Entry, touched: Map<Node, Editable>): Editable {
    return new Editable(undefined, touched, "", root.json, root);
  }

  get kind(): "map" | "list" | "scalar" {
    return Array.isArray(this.json) ? "list" : isObject(this.json) ? "map" : "scalar";
  }

  /** The map or list in the text whose entries it still edits one by one. */
  get collection(): Collection | undefined {
    const node = this.replaced ? undefined : this.entry?.node;
    return node?.kind === "map" || node?.kind === "list" ? node : undefined;
  }

  get spelling(): string | undefined {
    const isSpelt = typeof this.json === "number" || typeof this.json === "boolean";
    return this.entry && isSpelt && !this.replaced ? nodeSpelling(this.entry.node) : this.spelt;
  }

  /** Its members in order, `<<` entries included. */
  get children(): Editable[] {
    if (this.members) return this.members;
    const { collection, json } = this;
    const all = typeof json === "object" && json !== null ? json : [];
    if (!collection) {
      this.members = membersOf(all).map(([key, value, spelling]) =>
        this.make(this.kind === "map" ? key : "", value, spelling),
      );
      return this.members;
    }
    const { entries } = collection;
    this.members = entries.map((entry) => new Editable(this, this.touched, entry.key, entry.json, entry));
    const mergeAt = entries.findIndex((entry) => entry.merge);
    if (mergeAt >= 0) {
      const own = new Set(entries.map((entry) => entry.key));
      const brought = membersOf(all)
        .filter(([key]) => !own.has(key))
        .map((each) => this.make(...each));
      for (const child of brought) child.merged = true;
      this.members = this.members.toSpliced(mergeAt + 1, 0, ...brought);
    }
    return this.members;
  }

  get value(): Json {
    if (!this.changed || !this.members || this.kind === "scalar") return this.json;
    const holder: JsonObject | Json[] = this.kind === "list" ? [] : {};
    for (const [i, child] of this.members.entries()) {
      if (child.entry?.merge) continue;
      if (Array.isArray(holder)) holder.push(child.value);
      else put(holder, child.key, child.value);
      noteSpelling(holder, Array.isArray(holder) ? i : child.key, child.spelling);
    }
    return holder;
  }

  child(step: string | number): Editable | undefined {
    if (this.kind === "list") return this.children[Number(step)];
    this.byKey ??= new Map(this.children.filter((child) => !child.entry?.merge).map((child) => [child.key, child]));
    return this.byKey.get(String(step));
  }

  /** Gives it a new value, keeping the text of whatever parts are the same. */
  assign(value: Json): void {
    if (!this.changed && (sameJson(this.json, value) || (this.spelling !== undefined && this.spelling === value)))
      return;
    if (this.kind === "map" && isObject(value)) this.assignMap(value);
    else if (this.kind === "list" && Array.isArray(value)) this.assignList(value);
    else if (this.json !== value) this.replace(value);
  }

  /** Gives it a new value that is written afresh. */
  replace(value: Json): void {
    this.touch();
    this.json = value;
    this.replaced = true;
    this.spelt = this.members = this.byKey = undefined;
  }

  add(key: string, value: Json, at = this.children.length): Editable {
    const child = this.make(key, value);
    this.children.splice(at, 0, child);
    this.byKey?.set(key, child);
    this.touch();
    return child;
  }

  remove(child: Editable): void {
    this.releaseMerged(child.key);
    this.children.splice(this.children.indexOf(child), 1);
    this.byKey?.delete(child.key);
    this.touch();
  }

  move(child: Editable, to: number): void {
    if (this.children[to] === child) return;
    this.remove(child);
    this.children.splice(to, 0, child);
  }

  rename(child: Editable, to: string): void {
    this.releaseMerged(child.key);
    this.byKey?.delete(child.key);
    this.byKey?.set(to, child);
    child.key = to;
    this.touch();
  }

  private make(key: string, value: Json, spelling?: string): Editable {
    const child = new Editable(this, this.touched, key, value);
    child.spelt = spelling;
    return child;
  }

  private touch(): void {
    if (this.changed) return;
    this.changed = true;
    if (this.entry) this.touched.set(this.entry.node, this);
    this.parent?.touch();
  }

  /** A key that `<<` brings in can only go if the merge goes, and the other keys become the map's own. */
  private releaseMerged(key: string): void {
    const merges = this.kind === "map" && this.collection ? this.children.filter((child) => child.entry?.merge) : [];
    if (!merges.some(({ entry }) => entry && mergedMaps(entry).some((map) => Object.hasOwn(map, key)))) return;
    this.members = this.children.filter((child) => !merges.includes(child));
    for (const child of this.members) child.merged = false;
  }

  private assignMap(value: JsonObject): void {
    const isGone = (child: Editable): boolean => !child.entry?.merge && member(value, child.key) === undefined;
    const gone = this.children.filter(isGone);
    if (this.children.some((child) => child.entry?.merge)) for (const child of gone) this.releaseMerged(child.key);
    // Each new key goes after the one that precedes it in `value`.
    const added = new Map<Editable | undefined, Editable[]>();
    let previous: Editable | undefined;
    for (const [key, each, spelling] of membersOf(value)) {
      const child = this.child(key);
      child?.assign(each);
      if (child) previous = child;
      else if (!added.get(previous)?.push(this.make(key, each, spelling)))
        added.set(previous, [this.make(key, each, spelling)]);
    }
    if (gone.length === 0 && added.size === 0) return;
    const kept = this.children.flatMap((child) => (isGone(child) ? [] : [child].concat(added.get(child) ?? [])));
    this.members = (added.get(undefined) ?? []).concat(kept);
    this.byKey = undefined;
    this.touch();
  }

  /** Matches items from both ends, so that adding or removing one leaves the others' text alone. */
  private assignList(value: Json[]): void {
    const old = this.children;
    let tail = 0;
    while (tail < Math.min(old.length, value.length) && sameJson(old.at(-1 - tail)?.value, value.at(-1 - tail))) tail++;
    const head = membersOf(value)
      .slice(0, value.length - tail)
      .map(([, each, spelling], i) => {
        const child = i < old.length - tail ? old[i] : undefined;
        child?.assign(each);
        return child ?? this.make("", each, spelling);
      });
    if (old.length === value.length) return;
    this.members = head.concat(old.slice(old.length - tail));
    this.touch();
  }
}
