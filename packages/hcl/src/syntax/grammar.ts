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

const NEVER_CLOSED: Record<string, string> = {
  block_start: "{",
  object_start: "{",
  tuple_start: "[",
  "(": "(",
  quoted_template_start: "string",
  heredoc_start: "heredoc",
  template_interpolation_start: "${",
};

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

/** Where the first fault is. Parsing goes on after one, so a faulty node may begin with much that is sound. */
function firstFault(node: SyntaxNode): { offset: number; message: string } {
  const inner = node.children.find((child) => child?.hasError);
  if (inner) return firstFault(inner);
  if (node.isMissing) {
    const mark = /^(?:block|object)_end$/.test(node.type) ? "}" : node.type === "tuple_end" ? "]" : node.type;
    return { offset: node.startIndex, message: `${/\w/.test(mark) ? "Something" : `A ${mark}`} is missing here` };
  }
  const opening = node.children.findLast((child) => child && Object.hasOwn(NEVER_CLOSED, child.type));
  return opening
    ? { offset: opening.startIndex, message: `This ${NEVER_CLOSED[opening.type]} is not closed, or holds a fault` }
    : { offset: node.startIndex, message: "This is not valid HCL" };
}

/** Parses a source between `before` and `after`. Offsets count from the start of the source. */
export function parseNodes(source: Source, before = "", after = ""): Node {
  const shown = source.text.replace(BARE_EXPONENT, (number) => "1".repeat(number.length));
  const tree = parser?.parse(before + shown + after);
  if (!tree) throw new Error("The grammar is not loaded");
  const place = (offset: number) => ({
    source,
    offset: Math.max(0, Math.min(offset - before.length, source.text.length)),
  });
  const copy = (cursor: TreeCursor, type: string, depth: number): Node => {
    if (depth > MOST_DEPTH) throw overLimit(`This is nested over ${LIMITS.nesting} deep`, place(cursor.startIndex));
    const [start, end] = [cursor.startIndex - before.length, cursor.endIndex - before.length];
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
    if (!tree.rootNode.hasError) return root;
    const { offset, message } = firstFault(tree.rootNode);
    throw new RepositoryError("syntax", message, place(offset));
  } finally {
    cursor.delete();
    tree.delete();
  }
}
