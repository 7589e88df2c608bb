import { isAlias, isMap, isPair, isScalar, isSeq, type Pair, type ParsedNode, parseDocument } from "yaml";
import { countUpTo, LIMITS } from "../limits.ts";
import { type Builder, item, LimitError, pair, plainScalar, scalar } from "./builder.ts";
import { explainErrors } from "./explain.ts";
import type { Entry, Node, Span } from "./tree.ts";

// Duplicate keys and merges are the builder's work: the package's own check of keys is quadratic.
const OPTIONS = { schema: "failsafe", uniqueKeys: false, prettyErrors: false, keepSourceTokens: true } as const;

/** What starts a token for the package, valid or not. */
const TOKEN_START = /[\n,[\]{}"'&*!]|[-:?]\s/g;

/** A stretch of text as the `yaml` package reads it, faults and all. */
export interface LibraryReading {
  /** Its value. */
  root(): Node | null;
  /** Its entries, for a stretch that is part of a map at this depth. */
  entries(depth: number): Entry[];
}

/** Reads `span` with the `yaml` package. `unusualAt` is where the fast reader gave up. */
export function readWithLibrary(build: Builder, span: Span, unusualAt: number): LibraryReading {
  const source = build.text.slice(span.start, span.end);
  const count = (text: string): number => countUpTo(LIMITS.slowMarks, TOKEN_START, text) + 4 + (text.length >> 6);
  build.slowMarks += count(source);
  if (build.slowMarks > LIMITS.slowMarks) {
    throw new LimitError(
      "The YAML here is faulty or of a rare form, and too much of the file is like it to read on",
      unusualAt,
    );
  }
  const { contents, errors } = parseDocument(source, OPTIONS);
  if (errors.some((error) => error.code === "RESOURCE_EXHAUSTION"))
    build.checkDepth(Number.POSITIVE_INFINITY, unusualAt);
  if (errors.length > 0) {
    build.broken.push(span);
    explainErrors(build, span, errors, (text) => {
      build.slowMarks += count(text);
      return build.slowMarks > LIMITS.slowMarks ? errors : parseDocument(text, OPTIONS).errors;
    });
  }
  const convert = new Converter(build, source, span.start);
  return {
    root: () => contents && convert.node(contents, 0, 0),
    entries(depth) {
      if (isMap(contents) && !contents.flow) return contents.items.map((each) => convert.pair(each, depth));
      if (errors.length === 0) {
        const offset = span.start + (contents?.range[0] ?? 0);
        build.fault(offset, "This line should be key: value, with a space after the colon");
        build.broken.push(span);
      }
      return [];
    },
  };
}

/** Turns the package's nodes into ours. */
class Converter {
  private readonly build: Builder;
  private readonly source: string;
  private readonly base: number;

  constructor(build: Builder, source: string, base: number) {
    this.build = build;
    this.source = source;
    this.base = base;
  }

  /** `lead` is the offset in `source` after which the node and its anchor lie. */
  node(node: ParsedNode | null, lead: number, depth: number): Node {
    if (!node) return scalar(this.base + lead, this.base + lead, null);
    if (isAlias(node)) return this.build.alias(node.source, this.base + node.range[0], depth);
    if (!node.anchor) return this.bare(node, lead, depth);
    const at = Math.max(lead, this.source.lastIndexOf(`&${node.anchor}`, node.range[0]));
    const after = at + node.anchor.length + 1;
    return this.build.anchored(node.anchor, this.base + at, () => this.bare(node, after, depth));
  }

  pair({ key, value, srcToken }: Pair<ParsedNode | null, ParsedNode | null>, depth: number): Entry {
    const [start = 0, end = 0] = key?.range ?? value?.range ?? [];
    const written = this.node(key, start, depth);
    const name =
      written.kind === "scalar" ? written : scalar(this.base + start, this.base + end, this.source.slice(start, end));
    const colon = srcToken?.sep?.find((token) => token.type === "map-value-ind");
    const lead = colon ? colon.offset + 1 : end;
    const entry = pair(name, this.base + lead, this.node(value, lead, depth));
    const question = srcToken?.start.find((token) => token.type === "explicit-key-ind");
    if (question) entry.start = this.base + question.offset;
    return entry;
  }

  private bare(node: ParsedNode, lead: number, depth: number): Node {
    const { base, build, source } = this;
    const [start, end] = node.range;
    if (isScalar(node)) {
      const text = String(node.value ?? "");
      if (start === end) return scalar(base + lead, base + lead, null);
      if (node.type === "PLAIN" && !node.tag?.endsWith(":str")) return plainScalar(base + start, base + end, text);
      return scalar(base + start, base + start + source.slice(start, end).trimEnd().length, text);
    }
    if (!isMap(node) && !isSeq(node)) return scalar(base + start, base + end, null);
    build.checkDepth(depth + 1, base + start);
    const flow = node.flow === true;
    const entries = isMap(node) ? node.items.map((each) => this.pair(each, depth + 1)) : this.items(node, depth + 1);
    const from = flow ? base + start : (entries[0]?.start ?? base + start);
    const to = flow ? base + end : (entries.at(-1)?.end ?? from);
    return isMap(node) ? build.map(from, to, flow, entries) : build.list(from, to, flow, entries);
  }

  private items(list: ParsedNode & { items: unknown[] }, depth: number): Entry[] {
    const tokens = list.srcToken?.type === "block-seq" ? list.srcToken.items : [];
    const dashes = tokens.flatMap(({ start }) => start.filter((token) => token.type === "seq-item-ind"));
    return (list.items as ParsedNode[]).map((each, i) => {
      const dash = dashes[i]?.offset;
      if (dash !== undefined) return item(this.base + dash, this.base + dash + 1, this.node(each, dash + 1, depth));
      const node = this.node(isPair(each) ? null : each, list.range[0] + 1, depth);
      const start = node.anchor?.start ?? node.start;
      return item(start, start, node);
    });
  }
}
