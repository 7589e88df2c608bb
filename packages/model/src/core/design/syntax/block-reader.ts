import { Builder, item, pair, scalar } from "./builder.ts";
import { entryCache, type KnownEntry } from "./entry-cache.ts";
import { readWithLibrary } from "./library.ts";
import { Scanner, UNUSUAL } from "./scanner.ts";
import { type Entry, lineEnd, lineStart, type Node, type Scalar } from "./tree.ts";

const LITERAL_HEADER = /\|-?(?=(?: +#.*| *)\r?\n)/y;
/** Sections whose third level, not their second, holds one entry for each item. */
const DEEP_SECTIONS = /^(?:assigned|layout):/;

/**
 * Reads everyday block YAML about fifty times as fast as the `yaml` package, which is what lets a large design follow
 * the keyboard. It never judges: an entry with anything faulty or rare in it goes to that package, alone.
 */
export class BlockReader extends Scanner {
  /** The indentation of the line at `pos`; -1 at the end of the text. */
  private indent = -1;

  /** Reads the whole text. */
  document(): Node | null {
    this.toContent();
    if (this.indent < 0) return null;
    const root = this.block(-1, 0, 2);
    if (this.indent >= 0) throw UNUSUAL;
    return root;
  }

  /** From the start of a line, moves to the next character that is not blank or a comment. */
  private toContent(): void {
    const { text } = this;
    while (this.pos < text.length) {
      const line = this.pos;
      this.skipSpaces();
      const column = this.pos - line;
      while (text[this.pos] === "\t" || text[this.pos] === " ") this.pos++;
      if (!this.isBlank(this.pos) && text[this.pos] !== "#") {
        this.pos = line + column;
        this.indent = column;
        return;
      }
      this.pos = text.indexOf("\n", this.pos) + 1 || text.length;
    }
    this.indent = -1;
  }

  private atLineEnd(): boolean {
    this.skipSpaces();
    return this.isBlank(this.pos) || (this.text[this.pos] === "#" && this.text[this.pos - 1] === " ");
  }

  private nextLine(): void {
    this.pos = this.text.indexOf("\n", this.pos) + 1 || this.text.length;
    this.toContent();
  }

  private atDash(): boolean {
    return this.text[this.pos] === "-" && this.isBlank(this.pos + 1);
  }

  /** Reads `key:`, or nothing. */
  private key(): Scalar | null {
    const start = this.pos;
    const key = this.scalar(false);
    this.skipSpaces();
    if (key && this.pos - start < 1000 && this.text[this.pos] === ":" && this.isBlank(++this.pos)) return key;
    this.pos = start;
    return null;
  }

  private atKey(): boolean {
    const start = this.pos;
    const found = this.key() !== null;
    this.pos = start;
    return found;
  }

  /** Whatever starts here, at column `this.indent`. Maps are read entry by entry for `levels` more levels. */
  private block(parent: number, depth: number, levels: number): Node {
    if (this.atDash()) return this.list(depth + 1);
    return this.atKey() ? this.map(depth + 1, levels) : this.lineValue(parent, depth);
  }

  private lineValue(parent: number, depth: number): Node {
    const node = this.inline(parent, depth, false);
    if (!this.atLineEnd()) throw UNUSUAL;
    this.nextLine();
    if (this.indent > parent) throw UNUSUAL;
    return node;
  }

  /** What follows a colon or a dash at column `parent`. */
  private value(parent: number, depth: number, levels: number, inMap: boolean, anchored = false): Node {
    const lead = this.pos;
    if (this.atLineEnd()) {
      this.nextLine();
      if (anchored && this.text[this.pos] === "*") throw UNUSUAL;
      if (this.indent > parent) return this.block(parent, depth, levels);
      return inMap && this.indent === parent && this.atDash() ? this.list(depth + 1) : scalar(lead, lead, null);
    }
    const start = this.pos;
    const first = this.text[start];
    if (anchored && (first === "&" || first === "*" || !this.isBlank(lead))) throw UNUSUAL;
    if (first === "&")
      return this.build.anchored(this.name(), start, () => this.value(parent, depth, levels, inMap, true));
    if (first === "|") return this.literal(parent);
    if (inMap || anchored) return this.lineValue(parent, depth);
    this.indent = parent + 1 + start - lead;
    return this.block(parent, depth, 0);
  }

  private literal(parent: number): Node {
    const { text } = this;
    const start = this.pos;
    const header = this.take(LITERAL_HEADER);
    if (header === null) throw UNUSUAL;
    const lines: string[] = [];
    let [margin, end, kept] = [-1, this.pos, 0];
    let line = text.indexOf("\n", this.pos) + 1;
    for (; line < text.length; line = text.indexOf("\n", line) + 1 || text.length) {
      this.pos = line;
      this.skipSpaces();
      const [column, stop] = [this.pos - line, lineEnd(text, line)];
      if (this.pos >= stop) {
        if (column > margin) throw UNUSUAL;
        lines.push("");
        continue;
      }
      if (margin < 0) margin = column;
      if (margin <= parent || (column < margin && text[this.pos] === "\t")) throw UNUSUAL;
      if (column < margin) break;
      kept = lines.push(text.slice(line + margin, stop));
      end = stop;
    }
    this.pos = line;
    this.toContent();
    if (kept === 0 || this.indent > parent) throw UNUSUAL;
    return scalar(start, end, lines.slice(0, kept).join("\n") + (header === "|" ? "\n" : ""));
  }

  private list(depth: number): Node {
    const [start, indent] = [this.pos, this.indent];
    const entries: Entry[] = [];
    this.build.checkDepth(depth, start);
    while (this.indent === indent && this.atDash()) {
      const dash = this.pos++;
      entries.push(item(dash, dash + 1, this.value(indent, depth, 0, false)));
    }
    if (this.indent > indent) throw UNUSUAL;
    return this.build.list(start, entries.at(-1)?.end ?? start, false, entries);
  }

  private map(depth: number, levels: number): Node {
    const [start, indent] = [this.pos, this.indent];
    const entries: Entry[] = [];
    this.build.checkDepth(depth, start);
    while (this.indent === indent) {
      if (levels > 0) this.separately(entries, depth, levels);
      else entries.push(this.pair(depth, 0));
      this.build.checkKeys(entries.length, start);
    }
    if (this.indent > indent) throw UNUSUAL;
    return this.build.map(start, entries.at(-1)?.end ?? start, false, entries);
  }

  private pair(depth: number, levels: number): Entry {
    const { indent } = this;
    const key = this.key();
    if (!key) throw UNUSUAL;
    const lead = this.pos;
    const node = this.value(indent, depth, levels, true);
    if (node.kind === "alias") node.keyColumn = indent;
    return pair(key, lead, node);
  }

  /** Moves past the entry that starts here, judging by indentation alone. */
  private skipEntry(): void {
    const { indent, text } = this;
    const continues = (): boolean => {
      const char = text[this.pos];
      return char === "]" || char === "}" || ((char === "-" || char === ":") && this.isBlank(this.pos + 1));
    };
    do this.nextLine();
    while (this.indent > indent || (this.indent === indent && continues()));
  }

  /** Reads one entry of a map from the cache, else here, else with the library. */
  private separately(entries: Entry[], depth: number, levels: number): void {
    const { build, text, indent, pos: start } = this;
    this.skipEntry();
    const [next, nextIndent] = [this.pos, this.indent];
    const span = { start: lineStart(text, start), end: nextIndent < 0 ? text.length : next - nextIndent };
    const source = text.slice(span.start, span.end);
    const below = depth === 1 && DEEP_SECTIONS.test(text.slice(start, start + 9)) ? levels : levels - 1;
    const read = (reader: BlockReader): Entry => {
      reader.pos = start;
      reader.indent = indent;
      return reader.pair(depth, below);
    };

    const known = entryCache.get(source);
    if (known) {
      entries.push(new CachedEntry(start, known, () => read(new BlockReader(new Builder(text), start)).node));
      return;
    }
    const [rollBack, marks, faults, slow] = [
      build.checkpoint(),
      build.marks.length,
      build.faults.length,
      build.slowMarks,
    ];
    try {
      const entry = read(this);
      if (this.pos !== next) throw UNUSUAL;
      entries.push(entry);
      const selfContained = build.marks.length === marks && build.faults.length === faults && build.slowMarks === slow;
      if (selfContained && !entry.merge && typeof entry.json === "object") {
        const { key, keyEnd, lead, end, json } = entry;
        entryCache.set(source, { key, keyEnd: keyEnd - start, lead: lead - start, end: end - start, json });
      }
    } catch (error) {
      if (error !== UNUSUAL) throw error;
      rollBack();
      for (const entry of readWithLibrary(build, span, this.pos).entries(depth)) entries.push(entry);
      [this.pos, this.indent] = [next, nextIndent];
    }
  }
}

/** An entry whose value is known already. Its nodes are read only if an edit or a problem needs their places. */
class CachedEntry implements Entry {
  readonly key: string;
  readonly start: number;
  readonly keyEnd: number;
  readonly lead: number;
  readonly end: number;
  readonly merge = false;
  readonly json: Entry["json"];
  private source: Node | (() => Node);

  constructor(start: number, known: KnownEntry, read: () => Node) {
    this.key = known.key;
    this.start = start;
    this.keyEnd = start + known.keyEnd;
    this.lead = start + known.lead;
    this.end = start + known.end;
    this.json = known.json;
    this.source = read;
  }

  get node(): Node {
    if (typeof this.source === "function") this.source = this.source();
    return this.source;
  }
}
