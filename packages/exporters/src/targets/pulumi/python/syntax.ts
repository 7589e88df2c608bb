import { isMultiline, type Piece, type Spelling, UNSEEN, wrapped } from "../syntax.ts";
import { outline } from "./layout.ts";

/** The one place where users' text becomes Python: strings, comments and identifiers. */

function escapeUnseen(character: string): string {
  const short = JSON.stringify(character).slice(1, -1);
  if (short.length === 2 && short.startsWith("\\")) return short;
  const code = character.codePointAt(0) ?? 0;
  return code > 0xffff ? `\\U${code.toString(16).padStart(8, "0")}` : `\\u${code.toString(16).padStart(4, "0")}`;
}

/** Text is kept in Unicode's composed form, as OpenTofu keeps it. */
function escaped(text: string): string {
  return text.normalize().replace(/["\\]/g, "\\$&").replace(UNSEEN, escapeUnseen);
}

/** A string literal on one line. */
export function quoted(text: string): string {
  const inside = escaped(text);
  return inside.includes('"') && !inside.includes("'")
    ? `'${inside.replace(/\\(.)/g, (pair, last) => (last === '"' ? last : pair))}'`
    : `"${inside}"`;
}

const SIMPLE_F_STRING = /^f"[^"]*"$/;

/** Before Python 3.12, an expression in an f-string can hold neither its quotes, a backslash nor a `#`. */
function formatted(pieces: Piece[]): string {
  const sources = pieces.flatMap((piece) => (typeof piece === "string" ? [] : piece.source));
  if (sources.length === 0) return quoted(pieces.join(""));
  const inline = sources.every((source) => SIMPLE_F_STRING.test(source) || !/['\\#{\n]|lambda/.test(source));
  const parts = pieces.map((piece) => {
    if (typeof piece === "string") return escaped(piece).replace(/[{}]/g, "$&$&");
    if (!inline) return "{}";
    return SIMPLE_F_STRING.test(piece.source) ? piece.source.slice(2, -1) : `{${piece.source.replaceAll('"', "'")}}`;
  });
  return inline ? `f"${parts.join("")}"` : `"${parts.join("")}".format(${sources.join(", ")})`;
}

/** A string of text and plain values. A long text of several lines has a literal for each. */
export function text(pieces: Piece[]): string {
  if (!isMultiline(pieces.map((piece) => (typeof piece === "string" ? piece : "x")).join(""))) return formatted(pieces);
  const lines: Piece[][] = [[]];
  for (const part of pieces.flatMap((piece): Piece[] =>
    typeof piece === "string" ? piece.split(/(?<=\n)/) : [piece],
  )) {
    lines.at(-1)?.push(part);
    if (typeof part === "string" && part.endsWith("\n")) lines.push([]);
  }
  const literals = lines.filter((line) => line.length > 0).map(formatted);
  return literals.every((each) => !each.endsWith(")")) ? `(${literals.join("\n")})` : formatted(pieces);
}

/** Operators from the loosest to the tightest. */
const OPERATORS = {
  if: / if /,
  or: / or /,
  and: / and /,
  not: /^not /,
  is: / (?:is|in|[!=]=|>) /,
  "-": / - /,
  "*": / \* /,
};

/** An expression, in parentheses if it has this operator or a looser one. By default, any. */
export function operand(source: string, loosest: keyof typeof OPERATORS = "*"): string {
  if (!source.includes(" ")) return source;
  const top = outline(source);
  const patterns = Object.values(OPERATORS).slice(0, Object.keys(OPERATORS).indexOf(loosest) + 1);
  return patterns.some((pattern) => pattern.test(top)) ? `(${source})` : source;
}

/** A call, from its arguments' sources. */
export function call(callee: string, args: (string | false | null)[]): string {
  return `${callee}(${args.filter(Boolean).join(", ")})`;
}

/** Comment lines for any text. */
export function comment(note: string | undefined): string[] {
  // Tools take orders from comments that hold these.
  const inert = (note ?? "")
    .replace(/\b(coding|type|fmt|ruff|mypy|isort|flake8|yapf|pyright)\s*[:=]/gi, "$1 -")
    .replace(/\bno(?=qa)/gi, "no-");
  return wrapped(inert, 76).map((line) => `# ${line}`);
}

/** A docstring of these paragraphs, as one statement. */
export function docstring(...paragraphs: string[][]): string[] {
  const lines = paragraphs
    .map((notes) =>
      notes.flatMap((note) =>
        wrapped(note, 74).map((line, at) => (at > 0 && note.startsWith(":") ? `    ${line}` : line)),
      ),
    )
    .filter((each) => each.length > 0)
    .map((each) =>
      each
        .join("\n")
        .replaceAll("\\", "\\\\")
        .replace(/"(?="|$)/g, '\\"'),
    );
  const body = lines.join("\n\n");
  return body === "" ? [] : [`"""${body}${body.includes("\n") ? "\n" : ""}"""`];
}

/** Topoform's own notes on a module, which are written in OpenTofu's terms, in those of Python. */
export function inPythonTerms(note: string | undefined): string {
  return (note ?? "")
    .replace(/\bvar\./g, "")
    .replace(/\bnull\b/gi, "None")
    .replace(/\bmodule\b/g, "component");
}

/** Pulumi's generator avoids the keywords of Python 2 too. */
const KEYWORDS =
  `False None True and as assert async await break class continue def del elif else except exec finally for
  from global if import in is lambda nonlocal not or pass print raise return try while with yield`.split(/\s+/);

/** What an SDK calls a property or function: `fixedIpV4` as `fixed_ip_v4`. */
export function pythonName(name: string): string {
  const snake = name.replace(/(?<=[a-z\d_])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-rt-z])/g, "_").toLowerCase();
  return KEYWORDS.includes(snake) ? `${snake}_` : snake;
}

export const PYTHON: Spelling = {
  spell: (name) => name,
  reserved: new Set([
    ...KEYWORDS,
    ..."Any Mapping NotRequired Sequence TypedDict bool cast dict enumerate float getattr int len list map self sorted str zip l I O".split(
      " ",
    ),
  ]),
};
