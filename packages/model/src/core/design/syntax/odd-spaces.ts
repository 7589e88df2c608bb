// Web pages and chats turn spaces into no-break spaces, which YAML takes for letters. Those that YAML needs become
// plain again; those inside a value are the user's.

const ODD = /[\u00A0\u2000-\u200A\u202F\u205F\u3000]/g;
/** The indentation, any dashes, and a key with the space after it. */
const LEAD = /^(\s*(?:-(?:\s+|$))*)(?:(?:"[^"]*"|'[^']*'|[^\s"'[{#][^\s:]*(?::\S+?)??):(?:\s+|$))?(?:[&!]\S*\s+)?/;
const BLOCK_HEADER = /^[|>][-+\d]*\s*(?:#.*)?$/;
/** Within brackets: a quoted text, a comment, or punctuation with the space around it. */
const FLOW_PART =
  /(?<![^\s,:[{])(?:"(?:[^"\\]|\\.)*"|'[^']*')|(?:^|\s)#.*|(?:(?<!\s)\s+)?[,[\]{}]\s*?(?=\s?#|\S|$)|:\s+/g;

const plain = (text: string): string => text.replace(ODD, " ");

/** A line's part within brackets, and how many more it opens than it closes. */
function inFlow(text: string): { mended: string; opened: number } {
  let opened = 0;
  const mended = text.replace(FLOW_PART, (part) => {
    if (/^["']/.test(part)) return part;
    if (!part.includes("#")) opened += /[[{]/.test(part) ? 1 : /[\]}]/.test(part) ? -1 : 0;
    return plain(part);
  });
  return { mended, opened };
}

/** The text with a plain space wherever YAML needs one. Every character keeps its offset. */
export function withPlainSpaces(text: string): string {
  if (text.search(ODD) < 0) return text;
  let depth = 0;
  /** Within `|` or `>`: its key's column, and whether its first line was indented with odd spaces. */
  let block: { column: number; isPasted?: boolean } | null = null;
  const mend = (line: string): string => {
    const indent = line.length - line.trimStart().length;
    if (block && (indent > block.column || indent === line.length)) {
      if (indent < line.length) block.isPasted ??= line.search(/[^ ]/) <= block.column;
      return block.isPasted === false ? line : plain(line.slice(0, indent)) + line.slice(indent);
    }
    block = null;
    const [lead = "", dashes = ""] = (depth > 0 ? /^\s*/ : LEAD).exec(line) ?? [];
    const value = line.slice(lead.length);
    if (depth > 0 || /^[[{]/.test(value)) {
      const { mended, opened } = inFlow(value);
      depth = Math.max(0, depth + opened);
      return plain(lead) + mended;
    }
    if (BLOCK_HEADER.test(value)) block = { column: lead.includes(":") ? dashes.length : dashes.lastIndexOf("-") };
    // Before a # it may be the value's own, unless the line has other odd spaces.
    const ending = plain(lead) === lead ? /(?<!\s)\s+$/ : /(?<!\s)\s+(?=#|$)/;
    const quoted = /^(?:"(?:[^"\\]|\\.)*"?|'(?:[^']|'')*'?)/.exec(value)?.[0] ?? "";
    return plain(lead) + quoted + value.slice(quoted.length).replace(ending, plain);
  };
  const lines = text.split("\n").map((line) => {
    const mended = mend(line);
    // Where every space of a line was turned, those in its values are nobody's choice either.
    return mended !== line && !line.includes(" ") ? plain(line) : mended;
  });
  return lines.join("\n");
}
