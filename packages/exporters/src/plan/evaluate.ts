import type { Expr } from "../program/expression.ts";
import { applyFunction, applyOperator, composed, unknownResult } from "./functions.ts";
import { isPlanObject, isUnknown, memberOf, type PlanObject, type PlanValue, setMember, type Unknown } from "./plan.ts";
import { sortedKeys } from "./yamlencode.ts";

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
  const value = Object.assign({}, args);
  value[ADDRESS] = address;
  return value;
}

export function unknownFrom(address: string, attribute: string, secret: boolean): Unknown {
  // An input's name may change with a rename, like an address.
  return { $unknown: { recipe: address === "var" ? "input" : attribute, sources: [[address, attribute]], secret } };
}

/**
 * An expression made ready to evaluate: its value if it reads no name, else a function. A module's expressions are
 * evaluated once for each machine, so whatever does not depend on the machine is worked out here.
 */
export type Compiled<Value extends PlanValue = PlanValue> = Value | ((environment: Environment) => Value);

/** The value of a compiled expression. */
export function run<Value extends PlanValue>(code: Compiled<Value>, environment: Environment): Value {
  return typeof code === "function" ? code(environment) : code;
}

function isKnown(code: Compiled): code is PlanValue {
  return typeof code !== "function";
}

function runEach(codes: Compiled[], environment: Environment): PlanValue[] {
  return codes.map((code) => run(code, environment));
}

/** What `combine` makes of the values of some expressions. */
function combining(items: Expr[], combine: (values: PlanValue[]) => PlanValue): Compiled {
  const codes = items.map(compile);
  return codes.every(isKnown) ? combine(codes) : (environment) => combine(runEach(codes, environment));
}

function named(name: string): Compiled {
  return ({ names }) => {
    const value = names.get(name);
    if (value === undefined) throw new Error(`${name} is used before it is declared`);
    return value;
  };
}

function reading({ target, field, type }: Expr & { kind: "get" }): Compiled {
  const code = compile(target);
  const isResource = target.type.kind === "provider";
  return (environment) => {
    const holder = run(code, environment);
    if (isUnknown(holder)) return unknownResult(`.${field}`, [holder]);
    const value = memberOf(holder, field);
    if (value !== null || !isResource) return value;
    return unknownFrom(String(memberOf(holder, ADDRESS) ?? ""), field, type.secret === true);
  };
}

function looping(e: Expr & { kind: "for" }): Compiled {
  const [source, value] = [compile(e.source), compile(e.value)];
  const [key, where] = [e.key ? compile(e.key) : null, e.where ? compile(e.where) : true];
  const { keyName, valueName } = e;
  const makesMap = e.key !== null;
  return (environment) => {
    const items = run(source, environment);
    if (isUnknown(items)) return unknownResult("for", [items]);
    const bound = new Map(environment.bound);
    const inner = { names: environment.names, each: environment.each, bound };
    const list: PlanValue[] = [];
    const map: PlanObject = {};
    const visit = (item: PlanValue, position: string | number): void => {
      bound.set(valueName, item);
      if (keyName !== null) bound.set(keyName, position);
      if (run(where, inner) !== true) return;
      if (makesMap) setMember(map, String(run(key, inner)), run(value, inner));
      else list.push(run(value, inner));
    };
    if (Array.isArray(items)) items.forEach(visit);
    else if (isPlanObject(items)) for (const name of sortedKeys(items)) visit(items[name] ?? null, name);
    return makesMap ? map : list;
  };
}

/** Named expressions, as one object. */
export function compileEntries(entries: [string, Expr][]): Compiled<PlanObject> {
  const keys = entries.map((entry) => composed(entry[0]));
  const codes = entries.map((entry) => compile(entry[1]));
  const build = (environment: Environment): PlanObject => {
    const result: PlanObject = {};
    for (let at = 0; at < keys.length; at++) setMember(result, keys[at] as string, run(codes[at] ?? null, environment));
    return result;
  };
  return codes.every(isKnown) ? build(NOWHERE) : build;
}

const NOWHERE: Environment = { names: new Map() };

function joined(parts: PlanValue[]): PlanValue {
  return parts.some(isUnknown) ? unknownResult("template", parts) : composed(parts.join(""));
}

function indexed(operands: PlanValue[]): PlanValue {
  return operands.some(isUnknown)
    ? unknownResult("index", operands)
    : memberOf(operands[0] ?? null, String(operands[1]));
}

/** Prepares an expression to be evaluated as OpenTofu would plan it, which keeps text in Unicode's composed form. */
export function compile(e: Expr): Compiled {
  switch (e.kind) {
    case "literal":
      return typeof e.value === "string" ? composed(e.value) : e.value;
    case "template":
      return combining(e.parts, joined);
    case "list":
      return combining(e.items, (items) => items);
    case "record":
      return compileEntries(e.entries);
    case "variable":
      return named(`var.${e.name}`);
    case "local":
    case "module":
      return named(`${e.kind}.${e.name}`);
    case "resource":
      return named(`${e.mode === "data" ? "data." : ""}${e.resourceType}.${e.name}`);
    case "each":
      return e.part === "key" ? ({ each }) => each?.key ?? null : ({ each }) => each?.value ?? null;
    case "bound":
      return ({ bound }) => bound?.get(e.name) ?? null;
    case "get":
      return reading(e);
    case "index":
      return combining([e.target, e.key], indexed);
    case "for":
      return looping(e);
    case "conditional": {
      const [test, yes, no] = [compile(e.test), compile(e.yes), compile(e.no)];
      return (environment) => {
        const verdict = run(test, environment);
        if (isUnknown(verdict)) return unknownResult("?", [verdict, run(yes, environment), run(no, environment)]);
        return run(verdict ? yes : no, environment);
      };
    }
    case "binary":
      return combining([e.left, e.right], (sides) => applyOperator(e.operator, sides[0] ?? null, sides[1] ?? null));
    case "not":
      return combining([e.operand], (operands) => applyOperator("==", operands[0] ?? null, false));
    case "function":
      return combining(e.args, (args) => applyFunction(e.name, args));
  }
}

/** The value of an expression that is needed only once. */
export function evaluate(e: Expr, environment: Environment): PlanValue {
  return run(compile(e), environment);
}
