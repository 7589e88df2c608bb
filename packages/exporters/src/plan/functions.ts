import type { Json } from "@topoform/model";
import { hashText } from "../files.ts";
import type { FunctionName, Operator } from "../program/expression.ts";
import { isUnknown, type PlanObject, type PlanValue } from "./plan.ts";
import { unknownResult, unknownsIn } from "./unknowns.ts";
import { sortedKeys, yamlencode } from "./yamlencode.ts";

export function sortedEntries(record: PlanObject): [string, PlanValue][] {
  return sortedKeys(record).map((key) => [key, record[key] as PlanValue]);
}

function withSortedKeys(value: PlanValue): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(withSortedKeys).join()}]`;
  const members = sortedEntries(record(value)).map(([key, item]) => `${JSON.stringify(key)}:${withSortedKeys(item)}`);
  return `{${members.join()}}`;
}

function jsonencode(value: PlanValue): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return withSortedKeys(value).replace(/[<>&\u2028\u2029]/g, escaped);
}

function replace(text: string, from: string, to: string): string {
  return text.replaceAll(/^\/.+\/$/s.test(from) ? new RegExp(from.slice(1, -1), "g") : from, () => to);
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
  join: ([separator, items]) => (items as PlanValue[]).join(String(separator)).normalize(),
  jsonencode: ([value]) => jsonencode(value ?? null),
  replace: ([text, from, to]) => replace(String(text), String(from), String(to)),
  sha256: ([text]) => hashText(String(text)),
  substr: ([text, offset, length]) => [...String(text)].slice(Number(offset), Number(offset) + Number(length)).join(""),
  tostring: ([value]) => (value === null ? null : String(value)),
  try: ([value, otherwise]) => value ?? otherwise ?? null,
  zipmap: ([keys, values]) =>
    Object.fromEntries((keys as string[]).map((key, at) => [key, (values as PlanValue[])[at] ?? null])),
  yamlencode: ([value]) => yamlencode(value as Json).normalize(),
};

/** A function as plans evaluate it. */
export function functionNamed(name: FunctionName): (args: PlanValue[]) => PlanValue {
  if (name === "plantimestamp") return (args) => unknownResult(name, args);
  const arranging = ARRANGING[name];
  if (arranging) return (args) => (args.some(isUnknown) ? unknownResult(name, args) : arranging(args));
  const reading = READING[name];
  if (!reading) throw new Error(`Plans cannot evaluate ${name}`);
  return (args) => (unknownsIn(args).length > 0 ? unknownResult(name, args) : reading(args));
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
