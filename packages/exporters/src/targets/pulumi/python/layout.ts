/**
 * Breaks statements into lines, much as Ruff's formatter does. A statement is given on one line, after its indentation.
 * A line end inside brackets keeps them open.
 */

const WIDTH = 88;
const STEP = "    ";

/** The source with strings and all that stands inside brackets blanked out. */
export function outline(source: string): string {
  let depth = 0;
  return source.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|'[^']*'|[()[\]{}]|[^"'()[\]{}]+/g, (token) => {
    if (/^[)\]}]/.test(token)) depth--;
    const isShown = depth === 0 && !/^["']/.test(token);
    if (/^[([{]/.test(token)) depth++;
    return isShown ? token : "_".repeat(token.length);
  });
}

/** The parts of a source between the matches in its outline. */
function split(source: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const match of outline(source).matchAll(separator)) {
    parts.push(source.slice(start, match.index));
    start = match.index + match[0].length;
  }
  return [...parts, source.slice(start)];
}

/** The parts that an expression in brackets breaks into first: its clauses, its operands or its strings. */
function clauses(source: string): string[] {
  const [element = "", ...loops] = split(source, / (?=for )/g);
  if (loops.length > 0) return [element, ...loops.flatMap((loop) => split(loop, / (?=if )/g))];
  const ways = [/ (?=if |else )/g, / (?=or )/g, / (?=and )/g, /\n/g].map((separator) => split(source, separator));
  return ways.find((parts) => parts.length > 1) ?? [source];
}

function fits(line: string): boolean {
  return line.length <= WIDTH && !line.includes("\n");
}

/** What stands in brackets, without commas between. */
function inBrackets(source: string, indent: string): string[] {
  const parts = fits(indent + source) ? [source] : clauses(source);
  return parts.length > 1 ? parts.flatMap((part) => inBrackets(part, indent)) : opened(source, indent);
}

/** Opens the widest pair of brackets. */
function opened(source: string, indent: string): string[] {
  if (fits(indent + source)) return [indent + source];
  const flat = (part: string): string => part.replaceAll("\n", " ");
  const top = outline(source);
  const [widest] = [...top.matchAll(/[([{]_+[)\]}]/g)].sort((a, b) => b[0].length - a[0].length);
  if (!widest) return [indent + flat(source)];
  const [start, end] = [widest.index + 1, widest.index + widest[0].length - 1];
  const [inside, deeper] = [source.slice(start, end), indent + STEP];
  const follows = /[\w)\]]/.test(top[widest.index - 1] ?? "");
  const isCall = top[widest.index] === "(" && follows;
  const isList = isCall || (top[widest.index] !== "(" && !follows) || source.startsWith("from ");
  const isSingle = !isList || outline(inside).includes(" for ") || (isCall && fits(deeper + inside));
  const lines = isSingle
    ? inBrackets(inside, deeper)
    : split(inside.trimStart(), /, /g).flatMap((each) => labelled(each, deeper, ","));
  return [indent + flat(source.slice(0, start)), ...lines, indent + flat(source.slice(end))];
}

/** A statement, an argument or an entry. A value that breaks into clauses gets parentheses. */
function labelled(source: string, indent: string, end = ""): string[] {
  if (fits(indent + source + end)) return [indent + source + end];
  const [label = ""] = /^(?:[^=]* = |\w+=|\w+: )/.exec(outline(source)) ?? [];
  const value = source.slice(label.length);
  if (source.endsWith(":") || clauses(value).length === 1) return opened(source + end, indent);
  return [`${indent}${source.slice(0, label.length)}(`, ...inBrackets(value, indent + STEP), `${indent})${end}`];
}

/** Statements one level further in. */
export function indented(statements: string[]): string[] {
  return statements.map((statement) => statement && STEP + statement);
}

/** Groups of statements, with an empty line between them. */
export function spaced(groups: string[][]): string[] {
  return groups.filter((group) => group.length > 0).flatMap((group, at) => (at > 0 ? ["", ...group] : group));
}

/** A Python file. */
export function layOut(statements: string[]): string {
  const lines = statements.flatMap((statement) => {
    const source = statement.trimStart();
    const indent = statement.slice(0, statement.length - source.length);
    if (source.startsWith('"""')) return source.split("\n").map((line) => line && indent + line);
    return source.startsWith("#") ? statement : labelled(source, indent);
  });
  return `${lines.join("\n")}\n`;
}
