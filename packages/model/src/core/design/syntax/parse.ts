import type { Edit } from "../../edits/edit.ts";
import { ReadCache } from "../cache.ts";
import { hasTooManyItems, isTooLong, LimitError } from "../limits.ts";
import { Builder } from "./builder.ts";
import { TAB_INDENT } from "./explain.ts";
import { unpasted } from "./paste.ts";
import { readByItems } from "./split.ts";
import type { Fault, Tree } from "./tree.ts";

function unread(text: string, fault: Fault): Tree {
  return { text, root: null, faults: [fault], broken: [], marks: [] };
}

function overLimit(text: string, message: string, offset = 0): Tree {
  return unread(text, { rule: "limit-exceeded", message, offset, fixes: [] });
}

function parseClean(text: string, cache = new ReadCache()): Tree {
  const build = new Builder(text);
  const earlier = cache.parsedItems;
  cache.parsedItems = new Map();
  try {
    const root = readByItems(build, earlier, cache.parsedItems);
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

function parseAfresh(original: string, cache: ReadCache): Tree {
  if (isTooLong(original)) return overLimit("", "This file is larger than 8 MiB, the most that a design may be");
  if (hasTooManyItems(original)) {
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
  const tree = parseClean(text, cache);
  const isJson = text.trimStart().startsWith("{");
  return (tree.faults.length > 0 && !isJson && parseTabbed(text)) || tree;
}

/** Parses YAML or JSON, and never throws. */
export function parseText(text: string, cache = new ReadCache()): Tree {
  const parsed = cache.trees.find((each) => each.text === text) ?? { text, tree: parseAfresh(text, cache) };
  cache.trees = [parsed, ...cache.trees.filter((each) => each !== parsed).slice(0, 1)];
  return parsed.tree;
}
