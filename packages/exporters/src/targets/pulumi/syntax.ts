import { camelCase } from "../../program/pulumi/names.ts";

/** The one place where users' text becomes TypeScript: strings, keys, comments and identifiers. */

/** The length of a line. */
export const WIDTH = 120;

/** Characters that are invisible, reorder the text around them, or end a line. */
export const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff]/gu;

function escapeUnseen(character: string): string {
  const short = JSON.stringify(character).slice(1, -1);
  return short.length === 2 && short.startsWith("\\") ? short : `\\u{${character.codePointAt(0)?.toString(16)}}`;
}

/** A string literal. Text is kept in Unicode's composed form, as OpenTofu keeps it. */
export function quoted(text: string): string {
  return `"${text.normalize().replace(/["\\]/g, "\\$&").replace(UNSEEN, escapeUnseen)}"`;
}

/** A literal part of a template, or the source of an expression in it. */
export type Piece = string | { source: string };

/** Whether a text reads better with its own line breaks than with `\n`. */
export function isMultiline(text: string): boolean {
  // Editors strip trailing spaces.
  return /\n./.test(text) && !/[ \t]\n/.test(text) && text.length > 60;
}

/** A template literal. */
export function template(pieces: Piece[]): string {
  const multiline = isMultiline(pieces.map((piece) => (typeof piece === "string" ? piece : "x")).join(""));
  const literal = (text: string): string =>
    text
      .normalize()
      .replace(/[`\\]|\$(?=\{)/g, "\\$&")
      .replace(UNSEEN, (character) => (multiline && character === "\n" ? character : escapeUnseen(character)));
  return `\`${pieces.map((piece) => (typeof piece === "string" ? literal(piece) : `\${${piece.source}}`)).join("")}\``;
}

const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

/** A key of an object literal. Written plainly, `__proto__` would set the prototype. */
export function objectKey(name: string): string {
  if (name === "__proto__") return `[${quoted(name)}]`;
  return IDENTIFIER.test(name) || /^(?:0|[1-9]\d{0,8})$/.test(name) ? name : quoted(name);
}

/** `.name`, or `["a name"]`. */
export function access(name: string): string {
  return IDENTIFIER.test(name) ? `.${name}` : `[${quoted(name)}]`;
}

/** An object literal from its members' sources. With `tall`, it keeps one member to a line. */
export function objectLiteral(members: (string | false | null)[], tall = false): string {
  return `{${tall ? "\n" : " "}${members.filter(Boolean).join(", ")} }`;
}

/** `name: value`, or the name alone where the value is spelt the same. */
export function member(name: string, value: string): string {
  return name === value && IDENTIFIER.test(name) && !RESERVED.has(name) ? name : `${objectKey(name)}: ${value}`;
}

export function wrapped(text: string, width: number): string[] {
  const room = new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, "gu");
  return (
    text
      .split(/[\r\n]+/)
      .flatMap((line) => line.replace(UNSEEN, " ").match(room) ?? [])
      .map((line) => line.trimEnd())
      // Tools take orders from comments that begin so.
      .map((line) => line.replace(/^(?=[/*]*\s*(?:@|prettier-|eslint))/, "· "))
  );
}

/** Comment lines for any text, each with its line end. */
export function comment(text: string | undefined): string {
  return wrapped(text ?? "", WIDTH - 8)
    .map((line) => `// ${line}\n`)
    .join("");
}

/** A documentation comment for any text, with its line end. */
export function docComment(text: string | undefined): string {
  const lines = wrapped((text ?? "").replaceAll("*/", "* /"), WIDTH - 10);
  if (lines.length <= 1) return lines.length === 0 ? "" : `/** ${lines[0]} */\n`;
  return `/**\n${lines.map((line) => ` * ${line}\n`).join("")} */\n`;
}

const RESERVED = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export exports
  extends false finally for function if implements import in instanceof interface let module new null package private
  protected public require return static super switch this throw true try typeof undefined var void while with yield
  NaN Infinity Array Buffer Object Record String`.split(/\s+/),
);

/** How a language writes identifiers, and which it keeps for itself. */
export interface Spelling {
  spell(name: string): string;
  reserved: ReadonlySet<string>;
}

/** Gives out identifiers, each once, within one scope and those inside it. */
export class Identifiers {
  private readonly taken: Set<string>;
  private readonly spelling: Spelling;

  constructor(taken: Iterable<string>, spelling: Spelling = { spell: camelCase, reserved: RESERVED }) {
    this.spelling = spelling;
    this.taken = new Set(taken);
  }

  /** The first of the wanted names that is free; else the last with a number. It stays free. */
  find(wanted: string[], alsoTaken: ReadonlySet<string> = new Set()): string {
    const { spell, reserved } = this.spelling;
    const isFree = (name: string): boolean => !reserved.has(name) && !this.taken.has(name) && !alsoTaken.has(name);
    const names = wanted.map((name) => spell(name.replace(/\W/g, "_").replace(/^(?=\d)/, "n")));
    let name = names.find(isFree);
    for (let number = 2; name === undefined; number++) name = [`${names.at(-1)}${number}`].find(isFree);
    return name;
  }

  /** Like `find`, and takes it. */
  take(...wanted: string[]): string {
    const name = this.find(wanted);
    this.taken.add(name);
    return name;
  }
}

/** Topoform's own notes on a module, which are written in OpenTofu's terms, in those of TypeScript. */
export function reworded(note: string | undefined): string {
  return (note ?? "")
    .replace(/\bvar\.(\w+)/g, "args.$1")
    .replace(/(?<![\w/-])[a-z\d]+(?:_[a-z\d]+)+(?![\w/-])/g, camelCase)
    .replace(/\b(If|if|when|or|is) null\b/g, "$1 unset")
    .replace(/\bmodule\b/g, "component");
}
