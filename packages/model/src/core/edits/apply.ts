import { ReadCache } from "../design/cache.ts";
import { sameJson } from "../design/json.ts";
import { Locator } from "../design/locate.ts";
import { item } from "../design/syntax/builder.ts";
import { parseText } from "../design/syntax/parse.ts";
import type { Node, Tree } from "../design/syntax/tree.ts";
import { writeDesign } from "../design/write/block.ts";
import { quoted } from "../design/write/flow.ts";
import type { JsonObject } from "../values.ts";
import type { Edit } from "./edit.ts";
import { EditError } from "./edit-error.ts";
import { Editable } from "./editable.ts";
import { perform } from "./perform.ts";
import { Printer } from "./printer.ts";

function splice(text: string, edits: readonly Edit[]): string {
  const splices = edits.filter((edit) => edit.op === "splice").sort((a, b) => a.start - b.start);
  let result = "";
  let at = 0;
  for (const [i, edit] of splices.entries()) {
    const previous = splices[i - 1];
    if (previous?.start === edit.start && previous.end === edit.end && previous.text === edit.text) continue;
    if (edit.start < at || edit.end < edit.start || edit.end > text.length)
      throw new EditError("This fix no longer fits the text");
    result += text.slice(at, edit.start) + edit.text;
    at = edit.end;
  }
  return result + text.slice(at);
}

/** A `|+` block owns the blank lines after it, so its value may change with its neighbours unless it is quoted. */
function keptBlocksQuoted(text: string, node: Node): Edit[] {
  if (node.kind === "map" || node.kind === "list")
    return node.entries.flatMap((entry) => keptBlocksQuoted(text, entry.node));
  const isKept = node.kind === "scalar" && /^[|>]\d?\+/.test(text.slice(node.start, node.end));
  return isKept ? [{ op: "splice", start: node.start, end: node.end, text: quoted(String(node.json)) }] : [];
}

function refuseFaults(tree: Tree): void {
  const [fault] = tree.faults;
  if (fault)
    throw new EditError(`Mend line ${new Locator(tree).at(fault.offset).line} of the design first: ${fault.message}`);
}

/**
 * Makes edits in a design's text, in order, leaving every other line as it was: comments, anchors, quotes and line
 * breaks. The whole batch is one pass over the text.
 *
 * @throws EditError if the text is not valid YAML, an edit names a list item that is not there, or the result would
 * pass a limit.
 */
export function applyEdits(original: string, edits: readonly Edit[], cache = new ReadCache()): string {
  const text = splice(original, edits);
  const structural = edits.filter((edit) => edit.op !== "splice");
  if (structural.length === 0) return text;
  const tree = parseText(text, cache);
  refuseFaults(tree);
  const root: Node = tree.root ?? {
    kind: "map",
    start: text.length,
    end: text.length,
    flow: false,
    entries: [],
    json: {},
  };
  if (root.kind !== "map") throw new EditError("This text is not a design");

  const touched = new Map<Node, Editable>();
  const editable = Editable.of(item(root.start, root.start, root), touched);
  for (const edit of structural) perform(editable, edit);
  if (!editable.changed) return text;
  const wanted = editable.value;
  if (editable.kind !== "map") throw new EditError("A design is a map");
  if (!tree.root) return text.replace(/(?<=[^\n])$/, "\n") + writeDesign(wanted as JsonObject);

  // A comment below a new `|` block could become part of it, so the second try quotes such text instead.
  for (const literals of [true, false]) {
    const result = new Printer(text, tree, touched, literals).print(editable, root);
    const reread = parseText(result, cache);
    const limit = reread.faults.find((fault) => fault.rule === "limit-exceeded");
    if (limit) throw new EditError(`After this edit the design could not be opened again. ${limit.message}`);
    if (reread.faults.length === 0 && sameJson(reread.root?.json ?? {}, wanted)) return result;
  }
  const quoting = keptBlocksQuoted(text, root);
  if (quoting.length > 0) return applyEdits(text, [...quoting, ...structural]);
  throw new EditError(
    "This part of the design uses YAML that cannot be edited safely from here; change it in the text",
  );
}
