import type { Json } from "@topoform/model";
import { hashText } from "../files.ts";
import type { FunctionName, Operator } from "../program/expression.ts";
import { isUnknown, type PlanObject, type PlanValue } from "./plan.ts";
import { holdsUnknown, type TextOperation, unknownResult, unknownText } from "./unknowns.ts";
import { sortedKeys, yamlencode } from "./yamlencode.ts";

const NOT_ASCII = /[^\0-\x7f]/;

/** Text in Unicode's composed form. Nearly all is ASCII, which is much quicker to see than to normalise. */
export function composed(text: string): string {
  return NOT_ASCII.test(text) ? text.normalize() : text;
}

export function sortedEntries(record: PlanObject): [string, PlanValue][] {
  return sortedKeys(record).map((key) => [key, record[key] as PlanValue]);
}

/** `JSON.stringify` is slow to start, and most text needs no escape. */
function jsonText(text: string): string {
  return /^[ !#-[\]-~]*$/.test(text) ? `"${text}"` : JSON.stringify(text);
}

function withSortedKeys(value: PlanValue): string {
  if (typeof value === "string") return jsonText(value);
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value))
    return `[${value.length === 1 ? withSortedKeys(value[0] ?? null) : value.map(withSortedKeys).join()}]`;
  const keys = sortedKeys(value);
  let text = "";
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at] as string;
    text += `${at > 0 ? "," : ""}${jsonText(key)}:${withSortedKeys((value as PlanObject)[key] ?? null)}`;
  }
  return `{${text}}`;
}

/** A module often encodes one document twice: for a hash, and for a trigger. */
let lastEncoded: { value: PlanValue; text: string } = { value: null, text: "null" };

function jsonencode(value: PlanValue): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  if (value !== lastEncoded.value)
    lastEncoded = { value, text: withSortedKeys(value).replace(/[<>&\u2028\u2029]/g, escaped) };
  return lastEncoded.text;
}

function replace(text: string, from: string, to: string): string {
  return text.replaceAll(/^\/.+\/$/s.test(from) ? new RegExp(from.slice(1, -1), "g") : from, () => to);
}

/** By code points. */
function substring(text: string, start: number, end: number): string {
  return NOT_ASCII.test(text) ? [...text].slice(start, end).join("") : text.slice(start, end);
}

const lists = (args: PlanValue[]): PlanValue[][] => args as PlanValue[][];
const record = (value: PlanValue | undefined): PlanObject => value as PlanObject;

/** Functions that only rearrange their arguments, whose elements may be unknown. */
const ARRANGING: Partial<Record<FunctionName, (args: PlanValue[]) => PlanValue>> = {
  concat: (args) => ([] as PlanValue[]).concat(...lists(args)),
  flatten: ([items]) => lists(items as PlanValue[]).flat(),
  merge: (args) => Object.fromEntries(args.flatMap((arg) => Object.entries(record(arg) ?? {}))),
  length: ([items]) => Object.keys(record(items)).length,
  keys: ([items]) => sortedEntries(record(items)).map(([key]) => key),
  values: ([items]) => sortedEntries(record(items)).map(([, value]) => value),
  coalesce: (args) => args.find((arg) => arg !== null && arg !== "") ?? null,
};

const READING: Partial<Record<FunctionName, (args: PlanValue[]) => PlanValue>> = {
  contains: ([items, item]) => (items as PlanValue[]).includes(item ?? null),
  format: ([, octet]) => Number(octet).toString(16).padStart(2, "0"),
  join: ([separator, items]) => composed((items as PlanValue[]).join(String(separator))),
  jsonencode: ([value]) => jsonencode(value ?? null),
  replace: ([text, from, to]) => replace(String(text), String(from), String(to)),
  sha256: ([text]) => hashText(String(text)),
  substr: ([text, offset, length]) => substring(String(text), Number(offset), Number(offset) + Number(length)),
  tostring: ([value]) => (value === null ? null : String(value)),
  yamlencode: ([value]) => composed(yamlencode(value as Json)),
};

/** A function as plans evaluate it. */
export function functionNamed(name: FunctionName): (args: PlanValue[]) => PlanValue {
  if (name === "plantimestamp") return (args) => unknownResult(name, args);
  const arranging = ARRANGING[name];
  if (arranging) return (args) => (args.some(isUnknown) ? unknownResult(name, args) : arranging(args));
  const reading = READING[name];
  if (!reading) throw new Error(`Plans cannot evaluate ${name}`);
  const apply: TextOperation = (args) => {
    if (!holdsUnknown(args)) return reading(args);
    if (name === "contains") return unknownResult(name, args);
    return unknownText(name, args, apply, name === "jsonencode" || name === "yamlencode");
  };
  return apply;
}

export function applyOperator(operator: Operator, left: PlanValue, right: PlanValue): PlanValue {
  // No late value is ever null, so a test for null is always known.
  if (right === null && (operator === "==" || operator === "!=")) return (left === null) === (operator === "==");
  if (isUnknown(left) || isUnknown(right)) return unknownResult(operator, [left, right]);
  switch (operator) {
    case "==":
      return left === right;
    case "!=":
      return left !== right;
    case "&&":
      return left === true && right === true;
    case "||":
      return left === true || right === true;
    case ">":
      return Number(left) > Number(right);
    case "-":
      return Number(left) - Number(right);
    case "*":
      return Number(left) * Number(right);
  }
}
