/** The one place where text becomes HCL source. */

/** Literal text, or the source of an interpolated expression. */
export type Piece = string | { source: string };

const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", '"': '\\"', "\\": "\\\\" };

/** Controls, and the invisible marks that could make source read differently from how it runs. */
const UNSEEN = /[\p{Cc}\p{Cs}\u2028\u2029\ufeff\u202a-\u202e\u2066-\u2069]/gu;

function codePoint(character: string): string {
  const code = /\p{Cs}/u.test(character) ? 0xfffd : character.charCodeAt(0);
  return `\\u${code.toString(16).padStart(4, "0")}`;
}

/** A `$` or `%` just before an opener, escaped or real, would join it, and only a `\u` escape keeps them apart. */
function touchesOpener(beforeInterpolation: boolean): RegExp {
  return beforeInterpolation ? /[$%]+(?=[$%]\{|$)/g : /[$%]+(?=[$%]\{)/g;
}

function escapeOpeners(text: string): string {
  return text.replace(/([$%])\{/g, "$1$1{");
}

const HARMLESS = /^[\w ./:-]*$/;

export function quoted(pieces: Piece[]): string {
  const body = pieces.map((piece, position) => {
    if (typeof piece !== "string") return `\${${piece.source}}`;
    if (HARMLESS.test(piece)) return piece;
    const escaped = piece
      .replace(/["\\]/g, (character) => ESCAPES[character] as string)
      .replace(UNSEEN, (character) => ESCAPES[character] ?? codePoint(character))
      .replace(touchesOpener(position < pieces.length - 1), (run) => [...run].map(codePoint).join(""));
    return escapeOpeners(escaped);
  });
  return `"${body.join("")}"`;
}

/** An indented heredoc, or null where one would not give exactly this text back. */
export function heredoc(pieces: Piece[], indent: string): string | null {
  const outline = pieces.map((piece) => (typeof piece === "string" ? piece : "x")).join("");
  const lines = outline.slice(0, -1).split("\n");
  const exact =
    outline.endsWith("\n") &&
    lines.length > 1 &&
    !outline.replaceAll("\n", "").match(UNSEEN) &&
    lines.every((line) => /^$|^ *[!-~]/.test(line)) &&
    lines.some((line) => /^\S/.test(line)) &&
    pieces.every((piece, at) => typeof piece !== "string" || !touchesOpener(at < pieces.length - 1).test(piece));
  if (!exact) return null;
  let marker = "EOT";
  while (outline.includes(marker)) marker += "_";
  const body = pieces.map((piece) => (typeof piece === "string" ? escapeOpeners(piece) : `\${${piece.source}}`));
  return `<<-${marker}\n${body.join("").replace(/^(?=.)/gm, `${indent}  `)}${indent}${marker}`;
}

const KEYWORDS = new Set(["for", "if", "in", "null", "true", "false"]);

/** A key of an object or map, bare where HCL allows. */
export function key(name: string): string {
  return /^[A-Za-z_][\w-]*$/.test(name) && !KEYWORDS.has(name) ? name : quoted([name]);
}

/** Comment lines for any text, wrapped at spaces. */
export function comment(text: string | undefined, indent = ""): string[] {
  if (!text) return [];
  const room = new RegExp(`\\S.{0,${116 - indent.length}}(?=\\s|$)|\\S+`, "gu");
  return text
    .split(/[\r\n]+/)
    .flatMap((line) => line.replace(UNSEEN, " ").match(room) ?? [])
    .map((line) => `${indent}# ${line.trimEnd()}`);
}
