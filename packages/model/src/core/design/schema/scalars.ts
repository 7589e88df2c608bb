import type { JsonObject } from "../../values.ts";
import { Expected, type Scalar, type ValueField, type ValueKind } from "../field.ts";
import { KEY_PATTERN, type Section } from "../keys.ts";
import { isAmbiguousSize, parseSize } from "../size.ts";
import type { Schema } from "./schema.ts";

type Options = Omit<ValueField, "kind" | "help" | "parse">;

function scalar<T>(field: Omit<ValueField, "parse">, parse: (value: Scalar) => T | Expected): Schema<T> {
  return { field: { ...field, parse } };
}

const TRUTHS = new Map([
  ["true", true],
  ["yes", true],
  ["on", true],
  ["false", false],
  ["no", false],
  ["off", false],
]);

/** A boolean in any of its usual spellings. */
export function toBoolean(value: unknown): boolean | undefined {
  if (typeof value === "boolean") return value;
  return typeof value === "string" ? TRUTHS.get(value.trim().toLowerCase()) : undefined;
}

/** `a, b or c`. */
export function oneOf(words: readonly string[]): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} or ${words.at(-1)}`;
}

/** Text exactly as written: a command, a file's content, a description. */
export function text(help: string, options: Options & { kind?: "multiline" | "pattern" } = {}): Schema<string> {
  return scalar({ kind: "text", help, ...options }, String);
}

/** A short value with a meaning of its own, such as an address. Its fixed words ignore letter case. */
export function token(kind: ValueKind, help: string, options: Options = {}): Schema<string> {
  return scalar({ kind, help, ...options }, (value) => {
    // macOS and Windows spell an accented letter differently, and MACs are hashed from the design's name.
    const trimmed = String(value).trim().normalize();
    const lower = trimmed.toLowerCase();
    return kind === "mac" || options.choices?.includes(lower) ? lower : trimmed;
  });
}

/** A token, or `true` or `false`. */
export function tokenOrFlag(kind: ValueKind, help: string, options: Options = {}): Schema<string | boolean> {
  return scalar({ kind, help, orBoolean: true, ...options }, (value) => toBoolean(value) ?? String(value).trim());
}

/** Text of a fixed form. */
export function matching(pattern: RegExp, form: string, help: string, options: Options = {}): Schema<string> {
  return scalar({ kind: "text", help, ...options }, (value) => {
    const trimmed = String(value).trim();
    return pattern.test(trimmed) ? trimmed : new Expected(form);
  });
}

/** An identity of the user's choosing. */
export function key(help: string, options: Options = {}): Schema<string> {
  return scalar({ kind: "key", help, ...options }, (value) =>
    KEY_PATTERN.test(String(value))
      ? String(value)
      : new Expected("a letter, then letters, digits, - and _, without __"),
  );
}

/** The key of an item in `section`. */
export function reference(section: Section, help: string, options: Options = {}): Schema<string> {
  return token("reference", help, { section, ...options });
}

/** One of a few fixed words, in any letter case. */
export function choice<const Word extends string>(
  words: readonly Word[],
  help: string,
  options: Options = {},
): Schema<Word> {
  return scalar({ kind: "choice", help, choices: words, ...options }, (value) => {
    const lower = String(value).trim().toLowerCase();
    return words.find((word) => word === lower) ?? new Expected(oneOf(words));
  });
}

/** True or false. */
export function flag(help: string, options: Options = {}): Schema<boolean> {
  return scalar({ kind: "boolean", help, ...options }, (value) => toBoolean(value) ?? new Expected("true or false"));
}

function toNumber(value: Scalar): number {
  if (typeof value === "number") return value;
  const digits = String(value).trim();
  return /^[-+]?\d+(\.\d+|,\d{1,2})?$/.test(digits) ? Number(digits.replace(",", ".")) : Number.NaN;
}

/** A whole number, quoted or not. */
export function integer(help: string, options: Options = {}): Schema<number> {
  const { min, max } = options;
  const bounds = min === undefined ? "" : max === undefined ? `, ${min} or more` : ` from ${min} to ${max}`;
  return scalar({ kind: "integer", help, ...options }, (value) => {
    const number = toNumber(value);
    const fits = Number.isSafeInteger(number) && number >= (min ?? number) && number <= (max ?? number);
    return fits ? number : new Expected(`a whole number${bounds}`);
  });
}

/** A factor above zero. */
export function ratio(help: string, options: Options = {}): Schema<number> {
  return scalar({ kind: "number", help, ...options }, (value) => {
    const number = toNumber(value);
    return Number.isFinite(number) && number > 0 ? number : new Expected("a number above 0");
  });
}

/** A size with its unit, as bytes. Zero needs `min: 0`. */
export function size(help: string, options: Options = {}): Schema<number> {
  return scalar({ kind: "size", help, ...options }, (value) => {
    const written = String(value);
    const bytes = written.trim() === "0" ? 0 : parseSize(written);
    if (bytes !== null) return bytes >= (options.min ?? 1) ? bytes : new Expected("more than 0");
    if (isAmbiguousSize(written)) return new Expected("written without a comma that could mark decimals or thousands");
    return new Expected(written.startsWith("-") ? "more than 0" : "a size with a unit, such as 16 GiB");
  });
}

/** A map of anything, passed on as it stands. */
export function data(help: string, options: Options = {}): Schema<JsonObject> {
  return scalar<JsonObject>({ kind: "data", help, ...options }, () => new Expected("a map"));
}

/** A list with a value for each machine, or a first value that counts up. */
export function perMachine<T>(value: Schema<T>): Schema<T | T[]> {
  return { field: { ...(value.field as ValueField), perMachine: true } };
}
