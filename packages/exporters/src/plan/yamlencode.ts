import type { Json } from "@topoform/model";

/**
 * OpenTofu's `yamlencode`, byte for byte, so that a computed plan equals the real one.
 * It sorts keys, quotes every string and folds quoted text past column 80, which no YAML library does alike.
 */

const FOLD_AFTER = 80;
/** Text that needs no escape, and has no space to fold at. */
const PLAIN = /^[!#-[\]-~]*$/;
const UNPRINTABLE = /[^\n -~\u00a0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const NEEDS_ESCAPE = new RegExp(`${UNPRINTABLE.source}|[\\n"\\\\\\u2028\\u2029]`, "u");
const BREAK = "[\\n\\u2028\\u2029]";
const NOT_A_BLOCK = new RegExp(`${UNPRINTABLE.source}| $| ${BREAK}`, "u");
const SHORT_ESCAPES = new Map(
  [...'\0\x07\b\t\n\v\f\r\x1b"\\\x85\xa0\u2028\u2029'].map((c, at) => [c, '0abtnvfre"\\N_LP'[at]]),
);

function escaped(character: string): string {
  const hex = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  const long = hex.length <= 2 ? `x${hex.padStart(2, "0")}` : hex.length <= 4 ? `u${hex.padStart(4, "0")}` : null;
  return `\\${SHORT_ESCAPES.get(character) ?? long ?? `U${hex.padStart(8, "0")}`}`;
}

/** `indent` is null where the text may not be folded. */
function doubleQuoted(text: string, start: number, indent: number | null): string {
  if (PLAIN.test(text)) return `"${text}"`;
  // A leading byte order mark makes OpenTofu escape every character.
  if (text.startsWith("\ufeff")) return `"${[...text].map(escaped).join("")}"`;
  const characters = [...text];
  let out = '"';
  let column = start + 1;
  characters.forEach((character, at) => {
    const inside = at > 0 && at < characters.length - 1 && characters[at - 1] !== " ";
    if (character === " " && indent !== null && inside && column > FOLD_AFTER) {
      const guard = characters[at + 1] === " " ? "\\" : "";
      out += `\n${" ".repeat(indent)}${guard}`;
      column = indent + guard.length;
    } else {
      const piece = NEEDS_ESCAPE.test(character) ? escaped(character) : character;
      out += piece;
      column += piece.length;
    }
  });
  return `${out}"`;
}

function literalBlock(text: string, indent: number): string {
  const ends = (pattern: string): boolean => new RegExp(pattern).test(text);
  const hints = `${ends(`^( |${BREAK})`) ? "2" : ""}${!ends(`${BREAK}$`) ? "-" : ends(`(^|${BREAK})${BREAK}$`) ? "+" : ""}`;
  const body = text.replace(/[^\n\u2028\u2029]+/g, (line) => " ".repeat(indent) + line);
  return `|${hints}\n${body}${ends(`${BREAK}$`) ? "" : "\n"}`;
}

/** Sorts as Go sorts strings: by code point, where JavaScript compares UTF-16 units. */
function byCodePoint(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

/** An object's keys in OpenTofu's order. */
export function sortedKeys(record: object): string[] {
  return Object.keys(record).sort(byCodePoint);
}

const encoder = new TextEncoder();

function isLongKey(name: string): boolean {
  return (name.length > 42 && encoder.encode(name).length > 128) || /[\r\n\x85\u2028\u2029]/.test(name);
}

/** One entry of a map that is indented by `indent`. */
function entry(name: string, item: Json, indent: number): string {
  if (isLongKey(name)) {
    return `?${node(name, indent, indent + 1, false)}${" ".repeat(indent)}:${node(item, indent, indent + 1, false)}`;
  }
  const key = `${doubleQuoted(name, indent, null)}:`;
  return key + node(item, indent, indent + key.length, true);
}

/** A value that starts at `column`, inside a collection indented by `indent`, through its last line break. */
function node(value: Json, indent: number, column: number, afterKey: boolean): string {
  const inner = indent + 2;
  const space = column === 0 ? "" : " ";
  if (typeof value === "string") {
    const own = Math.max(inner, 2);
    if (value.includes("\n") && !NOT_A_BLOCK.test(value)) return space + literalBlock(value, own);
    return `${space}${doubleQuoted(value, column + space.length, own)}\n`;
  }
  if (value === null || typeof value !== "object") return `${space}${JSON.stringify(value)}\n`;
  const own = Array.isArray(value) && afterKey ? indent : inner;
  const margin = " ".repeat(own);
  const items = Array.isArray(value)
    ? value.map((item) => `-${node(item, own, own + 1, false)}`)
    : sortedKeys(value).map((key) => entry(key, value[key] as Json, own));
  if (items.length === 0) return `${space}${JSON.stringify(value)}\n`;
  return (afterKey ? `\n${margin}` : space) + items.join(margin);
}

export function yamlencode(value: Json): string {
  return node(value, -2, 0, false);
}
