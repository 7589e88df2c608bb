import { put } from "@topoform/model";
import type { Expr } from "../program/expression.ts";
import { referenceKey } from "../program/scope.ts";
import { EACH, type Frame, Layout } from "./frame.ts";
import { applyOperator, functionNamed, sortedEntries } from "./functions.ts";
import { isPlanObject, isUnknown, memberOf, type PlanObject, type PlanValue } from "./plan.ts";
import { unknownFrom, unknownResult } from "./unknowns.ts";

/** A resource instance as a value carries its address, so that what it does not set can be named. */
export function instanceValue(address: string, args: PlanObject): PlanObject {
  return { $address: address, $args: args };
}

/** An expression made ready to evaluate. A module's are evaluated once for each machine. */
export type Code<Value extends PlanValue = PlanValue> = (frame: Frame) => Value;

/** What `combine` makes of the values of some expressions. */
function combining(items: Expr[], layout: Layout, combine: (values: PlanValue[]) => PlanValue): Code {
  const parts = items.map((item) => compile(item, layout));
  return (frame) => combine(parts.map((part) => part(frame)));
}

function named(name: string, layout: Layout): Code {
  const place = layout.placeOf(name);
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
  const code = compile(target, layout);
  return (frame) => {
    const holder = code(frame);
    if (isUnknown(holder)) return unknownResult(`.${field}`, [holder]);
    if (target.type.kind !== "provider") return memberOf(holder, field);
    const { $address = "", $args = holder } = (holder ?? {}) as PlanObject;
    return memberOf($args, field) ?? unknownFrom($address as string, field, type.secret === true);
  };
}

function indexing(e: Expr & { kind: "index" }, layout: Layout): Code {
  const [target, key] = [compile(e.target, layout), compile(e.key, layout)];
  return (frame) => {
    const holder = target(frame);
    const position = key(frame);
    const found = typeof position === "object" ? null : memberOf(holder, String(position));
    if (found !== null) return found;
    return isUnknown(holder) || isUnknown(position) ? unknownResult("index", [holder, position]) : null;
  };
}

function looping(e: Expr & { kind: "for" }, layout: Layout): Code {
  const source = compile(e.source, layout);
  const code = (part: Expr | null): Code | null => part && compile(part, layout);
  const keyName = e.keyName ?? "";
  return layout.binding([e.valueName, keyName], () => {
    const [itemPlace, keyPlace] = [layout.placeOf(e.valueName), layout.placeOf(keyName)];
    const [value, key, where] = [code(e.value) as Code, code(e.key), code(e.where)];
    const undecided = (cause: PlanValue): PlanValue => {
      layout.witness?.(e, cause);
      return unknownResult("for", [cause]);
    };
    return (frame) => {
      const items = source(frame);
      if (isUnknown(items)) return undecided(items);
      const entries = Array.isArray(items) ? items.entries() : isPlanObject(items) ? sortedEntries(items) : [];
      const result: PlanObject | PlanValue[] = key ? {} : [];
      for (const [position, item] of entries) {
        frame[itemPlace] = item;
        frame[keyPlace] = position;
        if (where) {
          const verdict = where(frame);
          if (isUnknown(verdict)) return undecided(verdict);
          layout.witness?.(e, verdict);
          if (verdict !== true) continue;
        }
        if (key) put(result as PlanObject, String(key(frame)), value(frame));
        else (result as PlanValue[]).push(value(frame));
      }
      return result;
    };
  });
}

function operating(e: Expr & { kind: "binary" }, layout: Layout): Code {
  const { operator } = e;
  const { witness } = layout;
  return combining([e.left, e.right], layout, ([left = null, right = null]) => {
    const result = applyOperator(operator, left, right);
    if (operator === "&&" || operator === "||") {
      witness?.(e, left, 0);
      witness?.(e, right, 1);
    } else if (e.type.kind === "bool") witness?.(e, result);
    return result;
  });
}

/** Named expressions, as one object. */
export function compileEntries(entries: [string, Expr][], layout: Layout): Code<PlanObject> {
  const members = entries.map(([name, value]) => ({ key: name.normalize(), code: compile(value, layout) }));
  return (frame) => {
    const result: PlanObject = {};
    for (const { key, code } of members) put(result, key, code(frame));
    return result;
  };
}

function joined(parts: PlanValue[]): PlanValue {
  return parts.some(isUnknown) ? unknownResult("template", parts) : parts.join("").normalize();
}

/** Prepares an expression to be evaluated as OpenTofu would plan it, which keeps text in Unicode's composed form. */
export function compile(e: Expr, layout: Layout): Code {
  switch (e.kind) {
    case "literal": {
      const value = typeof e.value === "string" ? e.value.normalize() : e.value;
      return () => value;
    }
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
      const [test, yes, no] = [e.test, e.yes, e.no].map((part) => compile(part, layout)) as [Code, Code, Code];
      return (frame) => {
        const verdict = test(frame);
        layout.witness?.(e, verdict);
        if (isUnknown(verdict)) return unknownResult("?", [verdict, yes(frame), no(frame)]);
        return verdict ? yes(frame) : no(frame);
      };
    }
    case "binary":
      return operating(e, layout);
    case "not":
      return combining([e.operand], layout, ([operand = null]) => applyOperator("==", operand, false));
    case "function":
      return combining(e.args, layout, functionNamed(e.name));
  }
}

/** The value of an expression that reads no name. */
export function evaluate(e: Expr): PlanValue {
  return compile(e, new Layout())([]);
}
