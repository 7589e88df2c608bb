import type { Json } from "../../values.ts";
import { spellingOf } from "../syntax/spelling.ts";

/** Control characters, and spaces that a reader would not see for what they are. */
export const UNPRINTABLE = /[^\P{Cc}\n\t]|\p{Cs}|[^\P{Z} ]|[\uFEFF\uFFFE\uFFFF]/u;
const ALL_UNPRINTABLE = new RegExp(UNPRINTABLE, "gu");

/** What YAML 1.2 or 1.1 reads as something other than text: other tools read these files too. */
const NOT_TEXT =
  /^(?:~|null|true|false|yes|no|y|n|on|off|<<|=|[-+]?\.(?:inf|nan)|[-+]?(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:e[-+]?\d+)?|[-+]?0[xob][\da-f_]+|\d{4}-\d\d?-\d\d?(?:[T ].*)?|[\da-f]*:[\da-f:./-]*)$/i;
const NOT_PLAIN = /^[\s\-?:,[\]{}#&*!|>'"%@`]|^\.\.\.|^~~~|^<{7}|: | #|[:\s]$|[\n\t]|^$/;

/** Text in double quotes, valid as YAML and as JSON. */
export function quoted(text: string): string {
  return JSON.stringify(text).replace(
    ALL_UNPRINTABLE,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Text on one line, in quotes only if it needs them. */
export function scalarText(text: string, inFlow: boolean): string {
  const needsQuotes =
    NOT_PLAIN.test(text) || NOT_TEXT.test(text) || UNPRINTABLE.test(text) || (inFlow && /[,[\]{}?]/.test(text));
  return needsQuotes ? quoted(text) : text;
}

/** A map's key. A machine's index is written as a number. */
export function keyText(key: string, json = false): string {
  if (json) return quoted(key);
  return /^(?:0|[1-9]\d{0,8})$/.test(key) ? key : scalarText(key, true);
}

/** The keys and values of a map or a list, each with its unusual spelling, if it has one. */
export function membersOf(holder: object): [key: string, value: Json, spelling: string | undefined][] {
  return Object.entries(holder).flatMap(([key, value]: [string, Json | undefined]) =>
    value === undefined ? [] : [[key, value, typeof value === "string" ? undefined : spellingOf(holder, key)]],
  );
}

/** A value on one line: `{ network: lan, ipv4: [10.0.0.1] }`, or the same as JSON. */
export function flowText(value: Json, json = false, spelling?: string): string {
  if (typeof value === "string") return json ? quoted(value) : scalarText(value, true);
  if (typeof value !== "object" || value === null) return spelling ?? JSON.stringify(value);
  const members = membersOf(value);
  if (Array.isArray(value)) return `[${members.map(([, each, spelt]) => flowText(each, json, spelt)).join(", ")}]`;
  const pairs = members.map(([key, each, spelt]) => `${keyText(key, json)}: ${flowText(each, json, spelt)}`);
  return pairs.length === 0 ? "{}" : `{ ${pairs.join(", ")} }`;
}
