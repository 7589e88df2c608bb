import { withPlainSpaces } from "./odd-spaces.ts";

const FENCE = /^([ \t]*)(`{3,}|~{3,})[\w-]*[ \t]*$/m;
const VERSION_KEY = /^[ \t{]*["']?topoform["']?[ \t]*:/m;

function blank(text: string): string {
  return text.replace(/[^\r\n\uFEFF]+/g, (run) => " ".repeat(run.length));
}

/** Blanks a Markdown fence around the design, and the prose outside it. */
function withoutFence(text: string): string {
  const open = text.includes("```") || text.includes("~~~") ? FENCE.exec(text.replace(/^\uFEFF/, " ")) : null;
  // A fence after the design has begun is part of it: of a README that cloud-init writes, say.
  if (!open || VERSION_KEY.test(text.slice(0, open.index).replace("\uFEFF", ""))) return text;
  if (/:[ \t]*[|>][-+\d]*[ \t]*$/m.test(text.slice(0, open.index))) return text;
  const start = open.index + open[0].length;
  const close = new RegExp(`^[ \\t]{0,${open[1]?.length}}${open[2]}[\`~]*[ \\t]*$`, "m").exec(text.slice(start));
  const end = close ? start + close.index : text.length;
  return blank(text.slice(0, start)) + text.slice(start, end) + blank(text.slice(end));
}

/** Blanks `%YAML` and `---` before the design, and `...` or `---` after it. */
function withoutMarkers(text: string): string {
  if (!text.includes("---") && !text.includes("...")) return text;
  const lines = text.split("\n");
  const isEmpty = (line: string): boolean => /^\s*(?:#|$)/.test(line);
  for (const [i, line] of lines.entries()) {
    lines[i] = line.replace(/^\uFEFF?(?:%YAML.*| *---(?=\s|$))/, blank);
    if (!isEmpty(lines[i])) break;
  }
  const last = lines.findLastIndex((line) => !isEmpty(line));
  if (/^(?:\.\.\.|---)\s*$/.test(lines[last] ?? "")) lines[last] = blank(lines[last] ?? "");
  return lines.join("\n");
}

/**
 * The text without what copying and pasting adds: fences, no-break spaces, old Mac line ends. Every character keeps
 * its offset, so that lines, columns and edits hold in the user's own text.
 */
export function unpasted(original: string): string {
  const text = original.includes("\r") ? original.replace(/\r(?!\n)/g, "\n") : original;
  return withoutMarkers(withoutFence(withPlainSpaces(text)));
}
