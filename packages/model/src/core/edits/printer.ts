import { type Collection, type Entry, lineEnd, lineStart, type Node, type Tree } from "../design/syntax/tree.ts";
import {
  differInNode,
  entryText,
  isListOfMachines,
  jsonText,
  LINE_WIDTH,
  type Place,
  type Style,
  valueText,
} from "../design/write/block.ts";
import { flowText, keyText } from "../design/write/flow.ts";
import type { Path } from "../values.ts";
import { Copier } from "./copier.ts";
import type { Editable } from "./editable.ts";

/** New text for the stretch from `start` to `end`. */
interface Patch {
  start: number;
  end: number;
  text: string;
}

/** The members that have text of their own, each with its path. */
function written(editable: Editable, path: Path): { child: Editable; path: Path }[] {
  const children = editable.children.filter((child) => !child.merged || child.changed);
  return children.map((child, i) => ({ child, path: [...path, editable.kind === "list" ? i : child.key] }));
}

/** Prints an edited design by copying its source text wherever nothing changed. */
export class Printer {
  private readonly original: string;
  private readonly text: string;
  private readonly style: Style;
  private readonly out: Copier;
  private readonly isJson: boolean;

  constructor(original: string, tree: Tree, touched: Map<Node, Editable>, literals: boolean) {
    this.original = original;
    this.text = tree.text;
    this.isJson = /^\{\s*"/.test(tree.text.slice(tree.root?.start, (tree.root?.start ?? 0) + 80));
    const [, outer = "", inner = "  "] = /^( *)\w+:\r?\n( +)\w/m.exec(tree.text.slice(0, 4000)) ?? [];
    const step = this.isJson ? (/\n( +)"/.exec(tree.text)?.[1]?.length ?? 2) : inner.length - outer.length;
    this.style = { step: step >= 2 && step <= 8 ? step : 2, literals };
    this.out = new Copier(original, tree, touched, this.style);
  }

  print(root: Editable, node: Collection): string {
    const head = this.out.copy(0, node.flow ? node.start : lineStart(this.text, node.start));
    const patch = node.flow ? this.flow(root, node, []) : this.block(root, node, []);
    return head + patch.text + this.out.copy(patch.end, this.original.length);
  }

  private column(offset: number): number {
    return offset - lineStart(this.text, offset);
  }

  private nextLine(offset: number): number {
    return this.text.indexOf("\n", offset) + 1 || this.text.length;
  }

  /** The end of an entry's last line, or of the comments below it that are indented as part of it. */
  private stop(entry: Entry, indent: number): number {
    let stop = lineEnd(this.text, entry.end);
    if (this.text[this.nextLine(stop) + indent] !== " ") return stop;
    const comment = new RegExp(` {${indent + 1},}#`, "y");
    for (comment.lastIndex = this.nextLine(stop); comment.test(this.text); comment.lastIndex = this.nextLine(stop)) {
      stop = lineEnd(this.text, comment.lastIndex);
    }
    return stop;
  }

  /** A block map or list. The patch starts at the line's start, unless a dash stands before its first entry. */
  private block(editable: Editable, node: Collection, path: Path): Patch {
    const { out, text } = this;
    const indent = this.column(node.start);
    const margin = " ".repeat(indent);
    const startsLine = text.slice(node.start - indent, node.start).trim() === "";
    const start = startsLine ? node.start - indent : node.start;
    const { children } = editable;
    if (children.length === node.entries.length && children.every(({ entry }, at) => entry === node.entries[at]))
      return this.inPlace(editable, path, start, indent);
    const members = written(editable, path);
    const kept = new Set(members.map(({ child }) => child.entry));

    // The comments and blank lines above each entry. Those of a deleted entry go to the next one that stays.
    const above = new Map<Entry, { gap: string; stop: number }>();
    let [end, orphans, spaced] = [-1, "", false];
    for (const entry of node.entries) {
      const gap = end < 0 ? "" : this.original.slice(this.nextLine(end), entry.start - indent);
      spaced = end >= 0 && /^[\r\n]/.test(gap);
      end = this.stop(entry, indent);
      if (kept.has(entry)) {
        above.set(entry, { gap: orphans.includes("#") || gap === "" ? orphans + gap : gap, stop: end });
        orphans = "";
      } else if (gap.includes("#")) orphans = orphans.includes("#") ? orphans + gap : gap;
      else if (orphans === "") orphans = gap;
    }

    const lineBreak = out.fresh("\n");
    // A file whose nodes do not stand apart stays so: two branches that both spaced it out would conflict.
    const spacesNodes =
      isListOfMachines(path) &&
      node.entries.every(
        ({ key, start }, at) =>
          !differInNode(node.entries[at - 1]?.key ?? key, key) ||
          /\n\s*\n/.test(text.slice(node.entries[at - 1]?.end, start)),
      );
    const lines = members.map(({ child, path: place }, i) => {
      const { entry } = child;
      const old = entry && above.get(entry);
      const at = { path: place, indent, spelling: child.spelling };
      const body =
        entry && old ? this.blockEntry(child, entry, old.stop, at) : out.fresh(entryText(child.value, at, this.style));
      const standsApart = path.length === 0 ? body.includes(lineBreak) : spaced;
      let gap = old?.gap ?? (standsApart ? lineBreak : "");
      if (spacesNodes && !gap.includes("#"))
        gap = differInNode(members[i - 1]?.child.key ?? "", child.key) ? lineBreak : "";
      if (i === 0) gap = gap.replace(/^\s*[\r\n]/, "");
      const ownMargin =
        entry && (startsLine || entry !== node.entries[0])
          ? this.original.slice(entry.start - indent, entry.start)
          : margin;
      return i > 0 || startsLine ? gap + ownMargin + body : (gap + margin).trimStart() + body;
    });
    if (orphans.includes("#")) lines.push(orphans.trimEnd());
    return { start, end, text: lines.join(lineBreak) };
  }

  /** A block whose entries all stay where they are, so that whatever lies between the changed ones is one copy. */
  private inPlace({ children, kind }: Editable, path: Path, start: number, indent: number): Patch {
    let [text, end] = ["", start];
    children.forEach((child, at) => {
      const { entry } = child;
      if (!entry || (!child.changed && child.key === entry.key && at < children.length - 1)) return;
      const place = { path: [...path, kind === "list" ? at : child.key], indent, spelling: child.spelling };
      text += this.out.copy(end, entry.start);
      end = this.stop(entry, indent);
      text += this.blockEntry(child, entry, end, place);
    });
    return { start, end, text };
  }

  /** Up to and including the colon or dash. */
  private head(child: Editable, entry: Entry): string {
    const key = child.key === entry.key ? this.out.copy(entry.start, entry.keyEnd) : keyText(child.key, this.isJson);
    const lacksColon = child.changed && entry.key !== "" && entry.lead === entry.keyEnd;
    return key + (lacksColon ? ":" : this.original.slice(entry.keyEnd, entry.lead));
  }

  private blockEntry(child: Editable, entry: Entry, stop: number, place: Place): string {
    const { out } = this;
    const head = this.head(child, entry);
    if (!child.changed) return head + out.copy(entry.lead, stop);
    const { node } = entry;
    const { collection } = child;
    if (node.kind === "alias" && out.stands(node, child.value)) return head + this.original.slice(entry.lead, stop);
    if (
      !collection ||
      collection.entries.length === 0 ||
      written(child, place.path).length === 0 ||
      this.outgrown(child, collection, place)
    ) {
      return head + this.rewritten(child, entry, stop, place);
    }
    const column = this.column(node.start);
    const startsLine = !collection.flow && this.text.slice(node.start - column, node.start).trim() === "";
    const lead = out.copy(entry.lead, startsLine ? node.start - column : node.start);
    const patch = collection.flow
      ? this.flow(child, collection, place.path)
      : this.block(child, collection, place.path);
    return head + lead + patch.text + out.copy(patch.end, stop);
  }

  /** Whether edits have made a one-line collection too long to stay on its line. */
  private outgrown(child: Editable, node: Collection, { path }: Place): boolean {
    const old = this.text.slice(node.start, node.flow ? node.end : node.start);
    if (!node.flow || /[\n&*]/.test(old)) return false;
    const now = flowText(child.value);
    if (path[0] === "assigned" || path[0] === "layout") return path.length < 3 && now.length > old.length;
    const column = this.column(node.start);
    return (
      column + old.length <= LINE_WIDTH + 10 &&
      (column + now.length > LINE_WIDTH + 10 || (now.includes("\\n") && !old.includes("\\n")))
    );
  }

  /** A new value after a colon or dash, with the old one's anchor, spacing and comment. */
  private rewritten(child: Editable, { lead, node }: Entry, stop: number, place: Place): string {
    const { out, text } = this;
    const anchor = node.anchor ? out.anchor(node.anchor) : "";
    const last = lineEnd(text, node.end);
    const onKeyLine = last === lineEnd(text, lead);
    const comment = onKeyLine
      ? this.original.slice(node.end, last)
      : (/ +#.*/.exec(text.slice(lead, lineEnd(text, lead)))?.[0] ?? "");
    const { value } = child;
    // An anchor after a dash would mark the first key of a block map, not the map.
    const mustFlow = typeof place.path.at(-1) === "number" && anchor !== "";
    const outgrown = child.collection?.flow && child.collection.entries.length > 0;
    const keepsQuotes = typeof value === "string" && text[node.start] === '"' && !value.includes("\n");
    const fresh = keepsQuotes
      ? ` ${flowText(value, true)}`
      : valueText(
          value,
          mustFlow ? { ...place, block: false } : outgrown ? { ...place, block: true } : place,
          this.style,
        );
    const [first = "", ...rest] = fresh.split("\n");
    const spacing = (onKeyLine && node.start > lead && /^ +/.exec(text.slice(lead, node.start))?.[0]) || " ";
    const line = [anchor, first.trimStart()].filter(Boolean).join(" ");
    const lines = [(line && spacing + line) + (rest.length > 0 ? comment.trimEnd() : comment), ...rest];
    return out.fresh(lines.join("\n")) + this.original.slice(last, stop);
  }

  private flow(editable: Editable, node: Collection, path: Path): Patch {
    const { original, text } = this;
    const members = written(editable, path);
    const [first, last] = [node.entries[0], node.entries.at(-1)];
    const isBare = !"[{".includes(text[node.start] ?? "");
    if (!first || !last || members.length === 0 || isBare) {
      const indent = /^ */.exec(text.slice(lineStart(text, node.start), node.start))?.[0].length ?? 0;
      return { start: node.start, end: node.end, text: this.flowValue(editable, { path, indent }, indent > 0) };
    }
    const spread = text.slice(node.start, first.start).includes("\n");
    const indent = this.column(first.start);
    const after = new Map(
      node.entries.map((entry, i) => [entry, original.slice(entry.end, node.entries[i + 1]?.start ?? entry.end)]),
    );
    const margin = original.slice(first.start - (spread ? indent : 0), first.start);
    const tight = original.slice(first.keyEnd, first.lead + 1) === ':"' || after.get(first) === ",";
    const separator = spread ? this.out.fresh(",\n") + margin : tight ? "," : ", ";
    const closer = original.slice(last.end, node.end);

    const parts = members.map(({ child, path: place }, i) => {
      const body = this.flowEntry(child, { path: place, indent, spelling: child.spelling }, spread);
      const follows = (child.entry && after.get(child.entry)) || separator;
      if (i < members.length - 1) return body + follows;
      return (
        body +
        (follows.includes("#")
          ? follows.replace(/\s+$/, "") + this.out.fresh("\n") + " ".repeat(indent) + closer.slice(-1)
          : closer)
      );
    });
    return { start: node.start, end: node.end, text: original.slice(node.start, first.start) + parts.join("") };
  }

  private flowValue(child: Editable, place: Place, spread: boolean): string {
    if (this.isJson && spread) return this.out.fresh(jsonText(child.value, place, this.style));
    return flowText(child.value, this.isJson, place.spelling);
  }

  private flowEntry(child: Editable, place: Place, spread: boolean): string {
    const { out } = this;
    const { entry, collection } = child;
    const isPair = typeof place.path.at(-1) === "string";
    if (!entry) return (isPair ? `${keyText(child.key, this.isJson)}: ` : "") + this.flowValue(child, place, spread);
    const head = this.head(child, entry);
    if (!child.changed) return head + out.copy(entry.lead, entry.end);
    const { node } = entry;
    if (node.kind === "alias" && out.stands(node, child.value))
      return head + this.original.slice(entry.lead, entry.end);
    const lead = out.copy(entry.lead, node.start);
    const spacer = node.start === node.end && (isPair || lead !== "") ? " " : "";
    return (
      head +
      lead +
      spacer +
      (collection ? this.flow(child, collection, place.path).text : this.flowValue(child, place, spread))
    );
  }
}
