import type { Expr } from "../program/expression.ts";
import { applyFunction, applyOperator, sortedEntries, unknownResult } from "./functions.ts";
import { isPlanObject, isUnknown, memberOf, type PlanObject, type PlanValue, type Unknown } from "./plan.ts";

/** What the names in one module instance stand for. */
export interface Environment {
  /** By `var.NAME`, `local.NAME`, `module.NAME`, `TYPE.NAME` or `data.TYPE.NAME`. */
  names: Map<string, PlanValue>;
  each?: { key: string; value: PlanValue };
  bound?: ReadonlyMap<string, PlanValue>;
}

/** A resource instance as a value: it carries its address, so that what it does not set can be named. */
const ADDRESS = "$address";

export function instanceValue(address: string, args: PlanObject): PlanObject {
  return { ...args, [ADDRESS]: address };
}

export function unknownFrom(address: string, attribute: string, secret: boolean): Unknown {
  // An input's name may change with a rename, like an address.
  return { $unknown: { recipe: address === "var" ? "input" : attribute, sources: [[address, attribute]], secret } };
}

function named(environment: Environment, name: string): PlanValue {
  const value = environment.names.get(name);
  if (value === undefined) throw new Error(`${name} is used before it is declared`);
  return value;
}

function read(e: Expr & { kind: "get" }, target: PlanValue): PlanValue {
  if (isUnknown(target)) return unknownResult(`.${e.field}`, [target]);
  const value = memberOf(target, e.field);
  if (value !== null || e.target.type.kind !== "provider") return value;
  return unknownFrom(String(memberOf(target, ADDRESS) ?? ""), e.field, e.type.secret === true);
}

function iterate(e: Expr & { kind: "for" }, environment: Environment): PlanValue {
  const source = evaluate(e.source, environment);
  if (isUnknown(source)) return unknownResult("for", [source]);
  const items = Array.isArray(source) ? [...source.entries()] : isPlanObject(source) ? sortedEntries(source) : [];
  const bound = new Map(environment.bound);
  const inner = { ...environment, bound };
  const results: [string, PlanValue][] = [];
  for (const [key, item] of items) {
    bound.set(e.valueName, item);
    if (e.keyName !== null) bound.set(e.keyName, key);
    if (e.where && evaluate(e.where, inner) !== true) continue;
    results.push([e.key ? String(evaluate(e.key, inner)) : "", evaluate(e.value, inner)]);
  }
  return e.key ? Object.fromEntries(results) : results.map(([, value]) => value);
}

function evaluateEach(items: Expr[], environment: Environment): PlanValue[] {
  return items.map((item) => evaluate(item, environment));
}

/** The values of named expressions, as one object. */
export function evaluateEntries(entries: [string, Expr][], environment: Environment): PlanObject {
  const result: PlanObject = {};
  for (const entry of entries) {
    const value = evaluate(entry[1], environment);
    // Assigning to this one key would set the prototype instead.
    if (entry[0] === "__proto__") Object.defineProperty(result, entry[0], { value, enumerable: true });
    else result[entry[0].normalize()] = value;
  }
  return result;
}

/** The value of an expression as OpenTofu would plan it. Like OpenTofu, it keeps text in Unicode's composed form. */
export function evaluate(e: Expr, environment: Environment): PlanValue {
  switch (e.kind) {
    case "literal":
      return typeof e.value === "string" ? e.value.normalize() : e.value;
    case "template": {
      const parts = evaluateEach(e.parts, environment);
      return parts.some(isUnknown) ? unknownResult("template", parts) : parts.join("").normalize();
    }
    case "list":
      return evaluateEach(e.items, environment);
    case "record":
      return evaluateEntries(e.entries, environment);
    case "variable":
      return named(environment, `var.${e.name}`);
    case "local":
    case "module":
      return named(environment, `${e.kind}.${e.name}`);
    case "resource":
      return named(environment, `${e.mode === "data" ? "data." : ""}${e.resourceType}.${e.name}`);
    case "each":
      return environment.each?.[e.part] ?? null;
    case "bound":
      return environment.bound?.get(e.name) ?? null;
    case "get":
      return read(e, evaluate(e.target, environment));
    case "index": {
      const [target, key] = [evaluate(e.target, environment), evaluate(e.key, environment)];
      return isUnknown(target) || isUnknown(key)
        ? unknownResult("index", [target, key])
        : memberOf(target, String(key));
    }
    case "for":
      return iterate(e, environment);
    case "conditional": {
      const test = evaluate(e.test, environment);
      return isUnknown(test)
        ? unknownResult("?", [test, evaluate(e.yes, environment), evaluate(e.no, environment)])
        : evaluate(test ? e.yes : e.no, environment);
    }
    case "binary":
      return applyOperator(e.operator, evaluate(e.left, environment), evaluate(e.right, environment));
    case "not":
      return applyOperator("==", evaluate(e.operand, environment), false);
    case "function":
      return applyFunction(e.name, evaluateEach(e.args, environment));
  }
}
