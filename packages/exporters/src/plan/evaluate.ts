import { put } from "@topoform/model";
import type { Expr } from "../program/expression.ts";
import { referenceKey } from "../program/scope.ts";
import { EACH, type Frame, Layout } from "./frame.ts";
import { applyOperator, composed, functionNamed } from "./functions.ts";
import { isPlanObject, isUnknown, memberOf, type PlanObject, type PlanValue } from "./plan.ts";
import { unknownFrom, unknownResult, unknownText } from "./unknowns.ts";
import { sortedKeys } from "./yamlencode.ts";

/** A resource instance as a value carries its address, so that what it does not set can be named. */
export function instanceValue(address: string, args: PlanObject): PlanObject {
  return { $address: address, $args: args };
}

/**
 * An expression made ready to evaluate: its value if it reads no name, else a function. A module's expressions are
 * evaluated once for each machine, so whatever does not depend on the machine is worked out here.
 */
export type Compiled<Value extends PlanValue = PlanValue> = Value | Code<Value>;

export type Code<Value extends PlanValue = PlanValue> = (frame: Frame) => Value;

export function asCode<Value extends PlanValue>(compiled: Compiled<Value>): Code<Value> {
  return typeof compiled === "function" ? compiled : () => compiled;
}

function isKnown(compiled: Compiled): compiled is PlanValue {
  return typeof compiled !== "function";
}

/** What `combine` makes of the values of some expressions. */
function combining(items: Expr[], layout: Layout, combine: (values: PlanValue[]) => PlanValue): Compiled {
  const parts = items.map((item) => compile(item, layout));
  if (parts.every(isKnown)) return combine(parts);
  return (frame) => {
    const values = parts.slice();
    for (let at = 0; at < values.length; at++) {
      const part = values[at];
      if (typeof part === "function") values[at] = part(frame);
    }
    return combine(values as PlanValue[]);
  };
}

function named(name: string, layout: Layout): Code {
  const place = layout.read(name);
  return (frame) => {
    const value = frame[place];
    if (value === undefined) throw new Error(`${name} is used before it is declared`);
    return value;
  };
}

function placed(place: number): Code {
  return (frame) => frame[place] ?? null;
}

function reading({ target, field, type }: Expr & { kind: "get" }, layout: Layout): Code {
  const code = asCode(compile(target, layout));
  const isResource = target.type.kind === "provider";
  const carefully = (holder: PlanValue): PlanValue => {
    if (isUnknown(holder)) return unknownResult(`.${field}`, [holder]);
    if (!isResource) return memberOf(holder, field);
    const { $address = "", $args = holder } = (holder ?? {}) as PlanObject;
    return memberOf($args, field) ?? unknownFrom($address as string, field, type.secret === true);
  };
  if (isResource || field in Array.prototype || field === "$unknown") return (frame) => carefully(code(frame));
  // No value inherits this field, so whatever is found under it is the holder's own.
  return (frame) => {
    const holder = code(frame);
    const value = typeof holder === "object" && holder !== null ? (holder as PlanObject)[field] : null;
    return value === undefined ? carefully(holder) : value;
  };
}

function indexing(e: Expr & { kind: "index" }, layout: Layout): Code {
  const [target, key] = [asCode(compile(e.target, layout)), asCode(compile(e.key, layout))];
  return (frame) => {
    const holder = target(frame);
    const position = key(frame);
    const found = typeof position === "object" ? null : memberOf(holder, String(position));
    if (found !== null) return found;
    return isUnknown(holder) || isUnknown(position) ? unknownResult("index", [holder, position]) : null;
  };
}

function looping(e: Expr & { kind: "for" }, layout: Layout): Code {
  const source = asCode(compile(e.source, layout));
  const code = (part: Expr | null): Code | null => part && asCode(compile(part, layout));
  const keyName = e.keyName ?? "";
  return layout.binding([e.valueName, keyName], () => {
    const [itemPlace, keyPlace] = [layout.placeOf(e.valueName), layout.placeOf(keyName)];
    const [value, key, where] = [code(e.value) as Code, code(e.key), code(e.where)];
    return (frame) => {
      const items = source(frame);
      const isList = Array.isArray(items);
      if (!isList && isUnknown(items)) return unknownResult("for", [items]);
      const keys = !isList && isPlanObject(items) ? sortedKeys(items) : null;
      const count = isList ? items.length : (keys?.length ?? 0);
      const result: PlanObject | PlanValue[] = key ? {} : [];
      for (let at = 0; at < count; at++) {
        const position = keys ? (keys[at] as string) : at;
        frame[itemPlace] = (items as PlanObject)[position];
        frame[keyPlace] = position;
        if (where && where(frame) !== true) continue;
        if (key) put(result as PlanObject, String(key(frame)), value(frame));
        else (result as PlanValue[]).push(value(frame));
      }
      return result;
    };
  });
}

/** Named expressions, as one object. */
export function compileEntries(entries: [string, Expr][], layout: Layout): Compiled<PlanObject> {
  const keys = entries.map((entry) => composed(entry[0]));
  const parts = entries.map((entry) => compile(entry[1], layout));
  const build = (frame: Frame): PlanObject => {
    const result: PlanObject = {};
    for (let at = 0; at < keys.length; at++) {
      const part = parts[at] as Compiled;
      put(result, keys[at] as string, typeof part === "function" ? part(frame) : part);
    }
    return result;
  };
  return parts.every(isKnown) ? build([]) : build;
}

function joined(parts: PlanValue[]): PlanValue {
  let text = "";
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at];
    if (typeof part === "object" && isUnknown(part)) return unknownText("template", parts, joined);
    text += part ?? "";
  }
  return composed(text);
}

/** Prepares an expression to be evaluated as OpenTofu would plan it, which keeps text in Unicode's composed form. */
export function compile(e: Expr, layout: Layout): Compiled {
  switch (e.kind) {
    case "literal":
      return typeof e.value === "string" ? composed(e.value) : e.value;
    case "template":
      return combining(e.parts, layout, joined);
    case "list":
      return combining(e.items, layout, (items) => items);
    case "record":
      return compileEntries(e.entries, layout);
    case "variable":
    case "local":
    case "module":
    case "resource":
      return named(referenceKey(e) as string, layout);
    case "each":
      return placed(EACH[e.part]);
    case "bound":
      return placed(layout.placeOf(e.name));
    case "get":
      return reading(e, layout);
    case "index":
      return indexing(e, layout);
    case "for":
      return looping(e, layout);
    case "conditional": {
      const [test, yes, no] = [e.test, e.yes, e.no].map((part) => asCode(compile(part, layout))) as [Code, Code, Code];
      return (frame) => {
        const verdict = test(frame);
        if (isUnknown(verdict)) return unknownResult("?", [verdict, yes(frame), no(frame)]);
        return verdict ? yes(frame) : no(frame);
      };
    }
    case "binary":
      return combining([e.left, e.right], layout, (sides) =>
        applyOperator(e.operator, sides[0] ?? null, sides[1] ?? null),
      );
    case "not":
      return combining([e.operand], layout, (operands) => applyOperator("==", operands[0] ?? null, false));
    case "function":
      return combining(e.args, layout, functionNamed(e.name));
  }
}

/** The value of an expression that reads no name. */
export function evaluate(e: Expr): PlanValue {
  return asCode(compile(e, new Layout()))([]);
}
