import { ImportError } from "../error.ts";
import { Attributes, MAX_NESTING, UNKNOWN, type Value } from "./attributes.ts";

/** The first line of a resource. Group 1 is its action's sign, absent in the text of a state. */
export const OPENER = /(?:(-\/\+|\+\/-|<=|[-+~!.])\s{1,8})?\b(resource|data) "([\w-]{1,200})" "([^"]{1,200})" \{/;

const SIGN = /^(?:-\/\+|\+\/-|[-+~!])\s+/;
const ASSIGNMENT = /^(?:([\w-]+)|"([^"]*)")\s*=\s*/;
const BLOCK = /^([\w-]+)(?: "[^"]*")?\s+(\{$|\{\s+#|\{\s*\}|\(known)/;
const HEREDOC = /^[<＜]{2}[-~]?([A-Z]+)/;
const MAX_WRAPPED_LINES = 200;

interface Frame {
  container: Attributes | Value[];
  /** Replaces the container where it is stored, for `} -> (known after apply)`. */
  store: (value: Value) => void;
}

export interface Body {
  attributes: Attributes;
  /** The index of the first line after it. */
  end: number;
  /** The first line, from 1, that made no sense or at which the text breaks off. */
  fault: number | null;
}

/**
 * Reads the lines of one resource, giving its values after the change. Only brackets carry structure, since
 * indentation is often lost. No line is looked at twice.
 */
export function readBody(lines: string[], start: number, unprefixed: (line: string) => string): Body {
  const attributes = new Attributes();
  const stack: Frame[] = [{ container: attributes, store: () => {} }];
  let fault: number | null = null;
  let at = start;

  const open = (container: Frame["container"], store: Frame["store"]): void => {
    if (stack.length > MAX_NESTING) throw new ImportError(`values are nested more than ${MAX_NESTING} deep.`, at);
    store(container);
    stack.push({ container, store });
  };

  /** A terminal breaks a long line anywhere, so an unclosed string goes on in the next one. */
  const readString = (text: string): [Value, string] => {
    const parts: string[] = [];
    for (let part = text.slice(1); parts.length < MAX_WRAPPED_LINES; part = lines[at++] ?? "") {
      const end = closingQuote(part);
      if (end >= 0) return [unquote(parts.join("") + part.slice(0, end)), part.slice(end + 1).trimStart()];
      parts.push(part);
      const next = unprefixed(lines[at] ?? "}").trim();
      if (SIGN.test(next) || ASSIGNMENT.test(next) || /^[}\]]/.test(next)) break;
    }
    fault ??= at;
    return [UNKNOWN, ""];
  };

  const readHeredoc = (word: string, column: number, edited: boolean): [Value, string] => {
    const content: string[] = [];
    while (at < lines.length) {
      const line = unprefixed(lines[at++] ?? "");
      const text = line.trimStart();
      const indent = line.length - text.length;
      // The content sits further in, and may hold the same word.
      if (indent <= column + 2 && text.startsWith(word) && /^\s*(?:$|->|,|#)/.test(text.slice(word.length))) {
        return [content.join("\n"), text.slice(word.length).trimStart()];
      }
      const signed = edited && indent === column + 2 && /^[-+] /.test(text);
      if (!signed) content.push(line);
      else if (text.startsWith("+")) content.push(line.replace("+", " "));
    }
    return [UNKNOWN, ""];
  };

  /** Reads a value, or the second of `old -> new`. False if the text is neither. */
  const readValue = (source: string, store: Frame["store"], column: number, edited: boolean): boolean => {
    let text = source;
    for (let side = 0; side < 2; side++) {
      let value: Value;
      let rest: string;
      const heredoc = HEREDOC.exec(text)?.[1];
      if (heredoc) [value, rest] = readHeredoc(heredoc, column, edited);
      else if (text.startsWith('"')) [value, rest] = readString(text);
      else if (/^(?:[{[]|jsonencode\(|to(?:list|set|map)\([{[])\s*(?:$|#|<-)/.test(text)) {
        open(/^(?:\w+\()?\{/.test(text) ? new Attributes() : [], store);
        return true;
      } else {
        const plain = readPlain(text);
        if (!plain) return false;
        [value, rest] = plain;
      }
      if (side === 1 || !rest.startsWith("->")) {
        store(value);
        break;
      }
      // The new value may have wrapped on to the next line.
      text = rest.slice(2).trim() || (lines[at++] ?? "").trim();
    }
    return true;
  };

  /** Reads an item, an attribute or the start of a block. False if the text is none of these. */
  const readMember = (container: Frame["container"], text: string, signed: string, column: number): boolean => {
    const [removed, edited] = [/^-\s/.test(signed), /^[~!]/.test(signed)];
    if (Array.isArray(container)) return readValue(text, removed ? drop : appendTo(container), column, edited);
    const assignment = ASSIGNMENT.exec(text);
    if (assignment) {
      const store = (value: Value) =>
        container.values.set(assignment[1] ?? assignment[2] ?? "", removed ? null : value);
      const understood = readValue(text.slice(assignment[0].length), store, column, edited);
      if (!understood) store(UNKNOWN);
      return understood;
    }
    const block = BLOCK.exec(text);
    if (!block) return false;
    const store = removed ? drop : appendTo(blockList(container, block[1] ?? ""));
    if (block[2] === "(known") store(UNKNOWN);
    else if (block[2]?.endsWith("}")) store(new Attributes());
    else open(new Attributes(), store);
    return true;
  };

  for (let frame = stack.at(-1); frame && at < lines.length; frame = stack.at(-1)) {
    const line = unprefixed(lines[at] ?? "").trimEnd();
    const signed = line.trimStart();
    const text = signed.replace(SIGN, "");
    if (/^(?:(?:resource|data) "|<= data "|Plan: \d|```)/.test(text)) break;
    at++;
    const { container } = frame;
    if (text === "") continue;
    if (/^(?:#|\.\.\.|…|\[\.\.\.\])/.test(text)) {
      if (/^# \(\d+ unchanged|^# At least one|^[^#]/.test(text)) hide(container);
    } else if (/^[}\])]/.test(text)) {
      stack.pop();
      if (/^. -> \(/.test(text)) frame.store(UNKNOWN);
    } else {
      if (readMember(container, text, signed, line.length - text.length)) continue;
      fault ??= at;
      hide(container);
    }
  }
  for (const frame of stack) hide(frame.container);
  return { attributes, end: at, fault: fault ?? (stack.length > 0 ? at : null) };
}

function drop(): void {}

function hide(container: Frame["container"]): void {
  if (container instanceof Attributes) container.partial = true;
  else container.push(UNKNOWN);
}

/** Stores into the list's next place; storing again replaces. */
function appendTo(list: Value[]): Frame["store"] {
  const place = list.length;
  return (value) => {
    list[place] = value;
  };
}

function blockList(owner: Attributes, key: string): Value[] {
  const existing = owner.values.get(key);
  const list = Array.isArray(existing) ? existing : [];
  owner.values.set(key, list);
  return list;
}

/** A value that fits on its line and is not a string, with the text after it. */
function readPlain(text: string): [Value, string] | undefined {
  const word =
    /^(?:-?\d+(?:\.\d+)?(?:e[+-]?\d+)?\b|true\b|false\b|null\b|\{\}|\[[^[\]]*\]|\([^()]*\)?|jsonencode\(.*\))/.exec(
      text,
    )?.[0];
  if (word === undefined) return undefined;
  const rest = text.slice(word.length).trimStart();
  if (word === "{}") return [new Attributes(), rest];
  try {
    const value: string | number | boolean | null | unknown[] = JSON.parse(word);
    return [Array.isArray(value) ? value.map((item) => (typeof item === "string" ? item : UNKNOWN)) : value, rest];
  } catch {
    return [UNKNOWN, rest];
  }
}

function closingQuote(text: string): number {
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === '"') return at;
  }
  return -1;
}

/** The text between a string's quotes, with its escapes undone. */
export function unquote(text: string): string {
  if (!text.includes("\\")) return text;
  try {
    return JSON.parse(`"${text}"`);
  } catch {
    return text;
  }
}
