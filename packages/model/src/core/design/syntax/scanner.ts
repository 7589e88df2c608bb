import { type Builder, item, pair, plainScalar, scalar } from "./builder.ts";
import { type Entry, lineEnd, type Node, type Scalar } from "./tree.ts";

/** Thrown at YAML that is faulty or rare, so that the `yaml` package reads that part instead. */
export const UNUSUAL = Symbol("unusual YAML");

const PLAIN = /(?:[^\s\-?:,[\]{}#&*!|>'"%@`]|-(?=\S))(?:[^\s:]+|:(?=\S)| +(?=[^\s#:]|:\S))*/y;
const FLOW_PLAIN =
  /(?:[^\s\-?:,[\]{}#&*!|>'"%@`]|-(?=[^\s,[\]{}]))(?:[^\s:,[\]{}]+|:(?=[^\s,[\]{}])| +(?=[^\s#:,[\]{}]|:[^\s,[\]{}]))*/y;
const DOUBLE_QUOTED = /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"/y;
const SINGLE_QUOTED = /'[^'\r\n]*(?:''[^'\r\n]*)*'/y;
const NAME = /[&*][\w.-]+(?=[ \r\n,\]}]|$)/y;
const SPACE = 32;

/** Reads everyday YAML within a line, and flow collections. */
export class Scanner {
  readonly build: Builder;
  readonly text: string;
  pos: number;

  constructor(build: Builder, pos: number) {
    this.build = build;
    this.text = build.text;
    this.pos = pos;
  }

  protected take(pattern: RegExp): string | null {
    const start = this.pos;
    pattern.lastIndex = start;
    if (!pattern.test(this.text)) return null;
    this.pos = pattern.lastIndex;
    return this.text.slice(start, this.pos);
  }

  protected skipSpaces(): void {
    while (this.text.charCodeAt(this.pos) === SPACE) this.pos++;
  }

  protected isBlank(at: number): boolean {
    const char = this.text[at];
    return char === " " || char === "\n" || char === "\r" || char === undefined;
  }

  /** The name after `&` or `*`. */
  protected name(): string {
    const name = this.take(NAME);
    if (name === null) throw UNUSUAL;
    return name.slice(1);
  }

  /** A scalar on one line, or null if none starts here. */
  protected scalar(flow: boolean): Scalar | null {
    const start = this.pos;
    const first = this.text[start];
    const source = this.take(first === '"' ? DOUBLE_QUOTED : first === "'" ? SINGLE_QUOTED : flow ? FLOW_PLAIN : PLAIN);
    if (source === null) return null;
    if (first === "'") return scalar(start, this.pos, source.slice(1, -1).replaceAll("''", "'"));
    if (first !== '"') return plainScalar(start, this.pos, source);
    try {
      return scalar(start, this.pos, source.includes("\\") ? JSON.parse(source) : source.slice(1, -1));
    } catch {
      return null;
    }
  }

  /** An alias, a scalar or a flow collection. Its later lines must be indented more than `indent`. */
  protected inline(indent: number, depth: number, flow: boolean): Node {
    const start = this.pos;
    const first = this.text[start];
    if (first === "{" || first === "[") return this.flow(indent, depth + 1, flow);
    if (first === "*") return this.build.alias(this.name(), start, depth);
    if (first === "&" && flow) {
      return this.build.anchored(this.name(), start, () => {
        if (this.text[this.pos] !== " ") throw UNUSUAL;
        this.skipSpaces();
        if (this.text[this.pos] === "&" || this.text[this.pos] === "*") throw UNUSUAL;
        return this.inline(indent, depth, flow);
      });
    }
    const node = this.scalar(flow);
    if (!node) throw UNUSUAL;
    return node;
  }

  /** Skips spaces, line breaks and comments between the parts of a flow collection. */
  private skipGap(indent: number, closer?: string): void {
    const { text } = this;
    let line = -1;
    for (; ; this.pos++) {
      const char = text[this.pos];
      if (char === " " || char === "\r" || (char === "\t" && indent < 0)) continue;
      if (char === "\n") line = this.pos + 1;
      else if (char === "#" && this.isBlank(this.pos - 1)) this.pos = lineEnd(text, this.pos) - 1;
      else break;
    }
    if (line >= 0 && this.pos - line < (text[this.pos] === closer ? indent : indent + 1)) throw UNUSUAL;
  }

  private flow(indent: number, depth: number, nested: boolean): Node {
    const { text } = this;
    const start = this.pos++;
    const closer = text[start] === "{" ? "}" : "]";
    const outdented = nested ? undefined : closer;
    const entries: Entry[] = [];
    this.build.checkDepth(depth, start);
    this.skipGap(indent, outdented);
    while (text[this.pos] !== closer) {
      const at = this.pos;
      entries.push(closer === "}" ? this.flowPair(indent, depth) : item(at, at, this.inline(indent, depth, true)));
      this.skipGap(indent, outdented);
      if (closer === "}") this.build.checkKeys(entries.length, start);
      if (text[this.pos] === closer) break;
      if (text[this.pos] !== ",") throw UNUSUAL;
      this.pos++;
      this.skipGap(indent, outdented);
    }
    this.pos++;
    return closer === "}"
      ? this.build.map(start, this.pos, true, entries)
      : this.build.list(start, this.pos, true, entries);
  }

  private flowPair(indent: number, depth: number): Entry {
    const key = this.scalar(true);
    this.skipSpaces();
    if (!key || this.text[this.pos] !== ":") throw UNUSUAL;
    const lead = ++this.pos;
    this.skipGap(indent);
    return pair(key, lead, this.inline(indent, depth, true));
  }
}
