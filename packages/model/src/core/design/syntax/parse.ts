import type { Edit } from "../../edits/edit.ts";
import { countUpTo, isTooLong, LIMITS } from "../limits.ts";
import { BlockReader } from "./block-reader.ts";
import { Builder, LimitError } from "./builder.ts";
import { entryCache } from "./entry-cache.ts";
import { TAB_INDENT } from "./explain.ts";
import { readWithLibrary } from "./library.ts";
import { unpasted } from "./paste.ts";
import { UNUSUAL } from "./scanner.ts";
import type { Fault, Node, Tree } from "./tree.ts";

function unread(text: string, fault: Fault): Tree {
  return { text, root: null, faults: [fault], broken: [], marks: [] };
}

function overLimit(text: string, message: string, offset = 0): Tree {
  return unread(text, { rule: "limit-exceeded", message, offset, fixes: [] });
}

function readRoot(build: Builder): Node | null {
  const start = build.text[0] === "\uFEFF" ? 1 : 0;
  const reader = new BlockReader(build, start);
  const rollBack = build.checkpoint();
  try {
    return reader.document();
  } catch (error) {
    if (error !== UNUSUAL) throw error;
    rollBack();
    return readWithLibrary(build, { start, end: build.text.length }, reader.pos).root();
  }
}

function parseClean(text: string): Tree {
  const build = new Builder(text);
  entryCache.age(text.length);
  try {
    const root = readRoot(build);
    const faults = build.faults.sort((a, b) => a.offset - b.offset);
    return { text, root, faults, broken: build.broken, marks: build.marks };
  } catch (error) {
    if (error instanceof LimitError) return overLimit(text, error.message, error.offset);
    if (error instanceof RangeError) return overLimit(text, "A value is too long or too deeply nested to read");
    throw error;
  }
}

/** One fault for all the lines that are indented with tabs, and the rest of the text as it would read with spaces. */
function parseTabbed(text: string): Tree | null {
  const runs = [...text.matchAll(/^\t[\t ]*(?=[^\s#])/gm)];
  const first = runs[0];
  if (!first) return null;
  const attempt = (spaces: string) => {
    const expand = (run: string): string => run.replaceAll("\t", spaces);
    const edits = runs.map(
      ({ index, 0: run }): Edit => ({ op: "splice", start: index, end: index + run.length, text: expand(run) }),
    );
    return { edits, tree: parseClean(text.replace(/^\t[\t ]*(?=[^\s#])/gm, expand)) };
  };
  let best = attempt("  ");
  if (best.tree.faults.length > 0) best = [attempt("    "), best].find(({ tree }) => tree.faults.length === 0) ?? best;
  const message = runs.length > 1 ? `${TAB_INDENT} (${runs.length} lines have tabs)` : TAB_INDENT;
  const fixes = [{ title: "Indent with spaces", safe: best.tree.faults.length === 0, edits: best.edits }];
  const faults: Fault[] = [{ rule: "syntax", message, offset: first.index, fixes }];
  return { ...best.tree, faults, broken: [{ start: 0, end: best.tree.text.length }] };
}

function parseAfresh(original: string): Tree {
  if (isTooLong(original)) return overLimit("", "This file is larger than 8 MiB, the most that a design may be");
  if (original.length > LIMITS.marks / 2 && countUpTo(LIMITS.marks, /[\n,[{]|- /g, original) > LIMITS.marks) {
    return overLimit(
      "",
      "This file has more than 1,500,000 lines, keys and list items, the most that a design may have",
    );
  }
  const text = unpasted(original);
  const binary = text.indexOf("\0");
  if (binary >= 0) {
    return unread(text, {
      rule: "syntax",
      message: "This is not a text file: it holds NUL bytes",
      offset: binary,
      fixes: [],
    });
  }
  const conflict = text.includes("<<<<<<<") ? text.search(/^<{7} /m) : -1;
  if (conflict >= 0) {
    const message = "Git left a merge conflict here: keep the lines that you want, and remove its markers";
    return unread(text, { rule: "syntax", message, offset: conflict, fixes: [] });
  }
  const second = text.includes("\n---") ? text.search(/^---(?=\s|$)/m) : -1;
  if (second >= 0) {
    const first = parseClean(text.slice(0, second));
    const message = "A design file holds one YAML document, and --- starts a second";
    return { ...first, text, faults: [...first.faults, { rule: "syntax", message, offset: second, fixes: [] }] };
  }
  const tree = parseClean(text);
  const isJson = text.trimStart().startsWith("{");
  return (tree.faults.length > 0 && !isJson && parseTabbed(text)) || tree;
}

type Parsed = { original: string; tree: Tree };
/** The last two. An edit parses its result to check it, reading that comes next, and the next keystroke starts over. */
let recent: Parsed[] = [];

/** Parses YAML or JSON, and never throws. The tree is shared: do not change it. */
export function parseText(original: string): Tree {
  const parsed = recent.find((each) => each.original === original) ?? { original, tree: parseAfresh(original) };
  recent = [parsed, ...recent.filter((each) => each !== parsed).slice(0, 1)];
  return parsed.tree;
}
