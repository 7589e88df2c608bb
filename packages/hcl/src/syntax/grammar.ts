import grammar from "@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm?url&inline";
import { Language, Parser, type Node as SyntaxNode, type TreeCursor } from "web-tree-sitter";
import runtime from "web-tree-sitter/web-tree-sitter.wasm?url&inline";
import { LIMITS } from "../limits.ts";
import { overLimit, RepositoryError, type Source } from "../place.ts";
import type { Node } from "./tree.ts";

/** The grammar has about five nodes for each level that a reader sees. */
const MOST_DEPTH = 5 * LIMITS.nesting;

/** The grammar knows `1.0e3` but not `1e3`, so it is shown digits. Values are taken from the real text. */
const BARE_EXPONENT = /(?<![\w.\\-])\d{1,20}[eE][+-]?\d{1,3}(?![\w-])/g;

/** A string that its line does not close. The grammar would go on to the next quote, wherever that is. */
const OPEN_STRING = /\s*"(?:[^"\\\n$%]|\\.|[$%](?!\{))*\n/y;

let parser: Parser | undefined;

function bytesOf(dataUrl: string): Uint8Array<ArrayBuffer> {
  const text = atob(dataUrl.slice(dataUrl.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** Must have finished before anything is parsed. */
export async function loadGrammar(): Promise<void> {
  if (parser) return;
  await Parser.init({ wasmBinary: bytesOf(runtime).buffer });
  parser = new Parser().setLanguage(await Language.load(bytesOf(grammar)));
}

/**
 * Where the first token that does not fit starts. A tree shows only how the parser went on afterwards, so the text is
 * parsed again from the first faulty item, with the parser's log on.
 */
function firstFault(reader: Parser, root: SyntaxNode, text: string): { offset: number; message: string } {
  const items = root.children.flatMap((child) => (child?.type === "body" ? child.children : child));
  const isSound = (item: SyntaxNode | null): boolean =>
    !item?.hasError && /^(?:block|attribute|comment)$/.test(item?.type ?? "");
  const faulty = items.findIndex((item) => !isSound(item));
  const start = items[Math.max(0, faulty - 1)]?.startIndex ?? 0;
  const rest = text.slice(start);
  let [row, column, isFound] = [0, 0, false];
  reader.setLogger((line) => {
    const at = isFound ? null : /^process .*row:(\d+), col:(\d+)/.exec(line);
    // Columns count bytes of UTF-16.
    if (at) [row, column] = [Number(at[1]), Number(at[2]) / 2];
    isFound ||= line.startsWith("detect_error");
  });
  reader.parse(rest, null, { progressCallback: () => isFound })?.delete();
  reader.setLogger(null).reset();
  const before = rest.split("\n", row).reduce((length, line) => length + line.length + 1, column);
  const gap = rest.slice(before).search(/\S/);
  if (gap >= 0)
    return { offset: start + before + gap, message: "This is not valid HCL, or what comes before it is incomplete" };
  const offset = items[Math.max(0, faulty)]?.startIndex ?? 0;
  return { offset, message: "Something that opens here or below is never closed" };
}

/** Parses a source between `before` and `after`. Offsets count from the start of the source. */
export function parseNodes(source: Source, before = "", after = ""): Node {
  const shown = source.text.replace(BARE_EXPONENT, (number) => "1".repeat(number.length));
  const text = before + shown + after;
  const tree = parser?.parse(text);
  if (!parser || !tree) throw new Error("The grammar is not loaded");
  const place = (offset: number) => ({
    source,
    offset: Math.max(0, Math.min(offset - before.length, source.text.length)),
  });
  let openString: number | undefined;
  const copy = (cursor: TreeCursor, type: string, depth: number): Node => {
    if (depth > MOST_DEPTH) throw overLimit(`This is nested over ${LIMITS.nesting} deep`, place(cursor.startIndex));
    const [start, end] = [cursor.startIndex - before.length, cursor.endIndex - before.length];
    OPEN_STRING.lastIndex = start + before.length;
    if (type === "quoted_template_start" && OPEN_STRING.test(text)) openString ??= cursor.startIndex;
    const children: Node[] = [];
    if (type !== "template_literal" && cursor.gotoFirstChild()) {
      do {
        const inner = cursor.nodeType;
        if (inner !== "comment") children.push(copy(cursor, inner, depth + 1));
      } while (cursor.gotoNextSibling());
      cursor.gotoParent();
    }
    return { type, start, end, children };
  };
  const cursor = tree.walk();
  try {
    const root = copy(cursor, cursor.nodeType, 0);
    const fault = tree.rootNode.hasError ? firstFault(parser, tree.rootNode, text) : undefined;
    if (openString !== undefined && !(fault?.message.startsWith("This") && fault.offset < openString))
      throw new RepositoryError("syntax", "This string is not closed on its line", place(openString));
    if (fault) throw new RepositoryError("syntax", fault.message, place(fault.offset));
    return root;
  } finally {
    cursor.delete();
    tree.delete();
  }
}
