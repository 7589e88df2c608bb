import { isAlias, isMap, isPair, isScalar, isSeq, type Pair, type ParsedNode } from "yaml";
import { checkDepth } from "../limits.ts";
import { type Builder, item, pair, plainScalar, scalar } from "./builder.ts";
import { explainErrors, NOT_A_PAIR } from "./explain.ts";
import { type Entry, lineStart, type Node, type Span } from "./tree.ts";
import { parseYaml } from "./yaml.ts";

/** Parses a stretch of the text, and reports its faults. */
function parseSpan(build: Builder, span: Span) {
  const source = build.text.slice(span.start, span.end);
  const { contents, errors } = parseYaml(source, span.start);
  if (errors.length > 0) {
    build.broken.push(span);
    explainErrors(build, span, errors);
  }
  return { contents, isValid: errors.length === 0, convert: new Converter(build, source, span.start) };
}

/** The value that a stretch holds. */
export function readWhole(build: Builder, span: Span): Node | null {
  const { contents, convert } = parseSpan(build, span);
  return contents && convert.node(contents, 0, 0);
}

/** The entries in a stretch that is part of a block map at this depth. */
export function readEntries(build: Builder, span: Span, depth: number): Entry[] {
  const { contents, isValid, convert } = parseSpan(build, span);
  if (isMap(contents) && !contents.flow) return contents.items.map((each) => convert.pair(each, depth, false));
  if (isValid) {
    build.fault(span.start + (contents?.range[0] ?? 0), NOT_A_PAIR);
    build.broken.push(span);
  }
  return [];
}

/** Turns the package's nodes into ours, which hold JSON and offsets in the whole text. */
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

  pair({ key, value, srcToken }: Pair<ParsedNode | null, ParsedNode | null>, depth: number, flow: boolean): Entry {
    const [start = 0, end = 0] = key?.range ?? value?.range ?? [];
    const written = this.node(key, start, depth);
    const name =
      written.kind === "scalar" ? written : scalar(this.base + start, this.base + end, this.source.slice(start, end));
    const colon = srcToken?.sep?.find((token) => token.type === "map-value-ind");
    const lead = colon ? colon.offset + 1 : end;
    const entry = pair(name, this.base + lead, this.node(value, lead, depth));
    const question = srcToken?.start.find((token) => token.type === "explicit-key-ind");
    if (question) entry.start = this.base + question.offset;
    if (entry.node.kind === "alias" && !flow && !question) entry.node.keyColumn = start - lineStart(this.source, start);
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
    checkDepth(depth + 1, base + start);
    const flow = node.flow === true;
    const entries = isMap(node)
      ? node.items.map((each) => this.pair(each, depth + 1, flow))
      : this.items(node, depth + 1);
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
