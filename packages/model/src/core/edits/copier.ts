import { sameJson } from "../design/json.ts";
import { nodeSpelling } from "../design/syntax/builder.ts";
import { type Alias, type Anchor, countBefore, lineEnd, type Node, type Tree } from "../design/syntax/tree.ts";
import { type Style, valueText } from "../design/write/block.ts";
import { flowText } from "../design/write/flow.ts";
import type { Json } from "../values.ts";
import type { Editable } from "./editable.ts";

/**
 * Copies the unchanged stretches of a text, which must be asked for in the order of the result. Aliases keep their
 * values: an anchor whose node is edited, deleted or moved below its users passes to the next of them.
 */
export class Copier {
  private readonly original: string;
  private readonly tree: Tree;
  private readonly touched: Map<Node, Editable>;
  private readonly style: Style;
  private readonly lineBreak: string;
  /** What each anchor's name stands for at this point of the result. */
  private readonly live = new Map<string, Json>();

  constructor(original: string, tree: Tree, touched: Map<Node, Editable>, style: Style) {
    this.original = original;
    this.tree = tree;
    this.touched = touched;
    this.style = style;
    this.lineBreak = /\r\n?|\n/.exec(original)?.[0] ?? "\n";
  }

  /** New text, with the file's line breaks. */
  fresh(text: string): string {
    return this.lineBreak === "\n" ? text : text.replaceAll("\n", this.lineBreak);
  }

  copy(from: number, to: number): string {
    const { marks } = this.tree;
    let text = "";
    let at = from;
    for (let i = countBefore(marks, from, (mark) => mark.start); i < marks.length; i++) {
      const mark = marks[i];
      if (!mark || mark.start >= to) break;
      const written = mark.kind === "anchor" ? this.anchor(mark) : this.alias(mark);
      const before = this.original.slice(at, mark.start);
      // A dropped anchor takes one space with it: the one before, else the one after.
      const trims = written === "" && before.endsWith(" ") && /\S/.test(this.original[mark.start - 2] ?? "");
      text += trims ? before.slice(0, -1) : before + written;
      at = mark.end;
      if (written === "" && !trims && this.original[at] === " " && at < to) at++;
    }
    return text + this.original.slice(at, to);
  }

  /** `&name`, or nothing if its users need the value that it had. */
  anchor(anchor: Anchor): string {
    const edited = this.touched.get(anchor.node);
    const value = edited ? edited.value : anchor.node.json;
    if (edited && !anchor.users.every((user) => sameJson(this.touched.get(user)?.value, value))) return "";
    this.live.set(anchor.name, value);
    return `&${anchor.name}`;
  }

  /** Whether an alias can still stand for `value`. */
  stands(alias: Alias, value: Json): boolean {
    return alias.target !== undefined && sameJson(this.live.get(alias.target.name), value);
  }

  private alias(alias: Alias): string {
    const { target, keyColumn, json } = alias;
    if (!target || this.stands(alias, json)) return this.original.slice(alias.start, alias.end);
    this.live.set(target.name, json);
    const { node } = target;
    const spelling = nodeSpelling(node);
    const wasBlock = node.kind === "scalar" ? typeof json === "string" : node.kind !== "alias" && !node.flow;
    const endsLine = this.tree.text.slice(alias.end, lineEnd(this.tree.text, alias.end)).trim() === "";
    if (keyColumn === undefined || !wasBlock || !endsLine) return `&${target.name} ${flowText(json, false, spelling)}`;
    const place = { path: ["", "", ""], indent: keyColumn, spelling, block: true };
    return `&${target.name}${this.fresh(valueText(json, place, this.style))}`;
  }
}
