// A design goes to the `yaml` package one item at a time: a node, a network, a line of `assigned`. A fault then spoils
// only its own item, the package's large syntax trees stay small, and an item that an edit left alone is parsed once.
import type { Json } from "../../values.ts";
import { checkKeys } from "../limits.ts";
import { type Builder, pair, plainScalar } from "./builder.ts";
import { readEntries, readWhole } from "./convert.ts";
import type { Entry, MapNode, Node, Span } from "./tree.ts";

/** A line that is neither blank nor a comment. */
interface Line {
  start: number;
  indent: number;
}

/** Parsed items by their section and text. */
export type ParsedItems = Map<string, Entry>;

const MARGIN = /( *)[ \t]*/y;
const KEY = /(["']?)\w[\w.-]*\1:(?:\s|$)/y;
/** A key whose value starts on a later line. */
const HEADING = /(\w[\w-]*):(?: +#[^\n]*| *\r?)\n/y;
/** What may stand in a key's column and still belong to the entry above. */
const CONTINUATION = /[\]}]|[-:](?:\s|$)/y;
/** Sections whose items lie one level further down. */
const DEEP_SECTIONS = ["assigned.", "layout."];

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

function contentLines(text: string, from: number): Line[] {
  const lines: Line[] = [];
  for (let start = from; start < text.length; start = text.indexOf("\n", start) + 1 || text.length) {
    const [margin = "", spaces = ""] = matchAt(MARGIN, text, start) ?? [];
    if (!"#\r\n".includes(text[start + margin.length] ?? "\n")) lines.push({ start, indent: spaces.length });
  }
  return lines;
}

/** An entry without anchors or aliases, as it lies `by` characters further on. */
class ShiftedEntry implements Entry {
  readonly key: string;
  readonly start: number;
  readonly keyEnd: number;
  readonly lead: number;
  readonly end: number;
  readonly merge: boolean;
  readonly json: Json;
  private readonly original: Entry;
  private shifted: Node | undefined;

  constructor(original: Entry, by: number) {
    this.original = original;
    this.key = original.key;
    this.start = original.start + by;
    this.keyEnd = original.keyEnd + by;
    this.lead = original.lead + by;
    this.end = original.end + by;
    this.merge = original.merge;
    this.json = original.json;
  }

  /** Only an edit or a problem asks for it. */
  get node(): Node {
    if (this.shifted) return this.shifted;
    const { node, start } = this.original;
    const by = this.start - start;
    this.shifted = { ...node, start: node.start + by, end: node.end + by };
    if ("entries" in this.shifted)
      this.shifted.entries = this.shifted.entries.map((each) => new ShiftedEntry(each, by));
    return this.shifted;
  }
}

/** Reads a text item by item. `earlier` holds the items of another text, and `items` gathers this one's. */
export function readByItems(build: Builder, earlier: ParsedItems, items: ParsedItems): Node | null {
  const { text } = build;

  function readItem(span: Span, keyStart: number, section: string, depth: number): Entry[] {
    const id = section + text.slice(span.start, span.end);
    const known = earlier.get(id);
    if (known) {
      items.set(id, known);
      return [new ShiftedEntry(known, keyStart - known.start)];
    }
    const ties = build.marks.length + build.faults.length;
    const entries = readEntries(build, span, depth);
    const [only] = entries;
    const standsAlone = build.marks.length + build.faults.length === ties;
    if (standsAlone && entries.length === 1 && only?.start === keyStart) items.set(id, only);
    return entries;
  }

  function readEntry([first, ...rest]: [Line, ...Line[]], end: number, section: string, depth: number): Entry[] {
    const start = first.start + first.indent;
    const holdsItems = depth === 1 || DEEP_SECTIONS.includes(section);
    const key = holdsItems ? matchAt(HEADING, text, start)?.[1] : undefined;
    const map = key && readMap(rest, end, `${section}${key}.`, depth + 1);
    if (!map) return readItem({ start: first.start, end }, start, section, depth);
    return [pair(plainScalar(start, start + key.length, key), start + key.length + 1, map)];
  }

  /** Null unless the lines are plainly a block map. */
  function readMap(lines: Line[], end: number, section: string, depth: number): MapNode | null {
    const [first] = lines;
    if (!first || !matchAt(KEY, text, first.start + first.indent)) return null;
    if (lines.some(({ indent }) => indent < first.indent)) return null;
    const groups: [Line, ...Line[]][] = [];
    for (const line of lines) {
      if (line.indent === first.indent && !matchAt(CONTINUATION, text, line.start + line.indent)) groups.push([line]);
      else groups.at(-1)?.push(line);
    }
    const start = first.start + first.indent;
    checkKeys(groups.length, start);
    const entries = groups.flatMap((group, i) => readEntry(group, groups[i + 1]?.[0].start ?? end, section, depth));
    return build.map(start, entries.at(-1)?.end ?? start, false, entries);
  }

  const start = text[0] === "\uFEFF" ? 1 : 0;
  const lines = contentLines(text, start);
  if (lines.length === 0) return null;
  return readMap(lines, text.length, "", 1) ?? readWhole(build, { start, end: text.length });
}
