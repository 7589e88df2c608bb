import { type Expr, sameExpr, walk } from "../expression.ts";
import { fn } from "../functions.ts";
import { expressionsIn, type Module, type Resource, type Statement } from "../program.ts";
import { referenceKey, statementKey } from "../scope.ts";
import { holdsLate, holdsSecret, type Type } from "../types.ts";
import { attributeName, propertyName } from "./names.ts";

/** What references and values are in Pulumi, in any language. */

/** What one module declares. The root becomes the stack, and each other module a component. */
export interface Declarations {
  isRoot: boolean;
  /** By `keyOf`. */
  statements: ReadonlyMap<string, Statement>;
}

export function declarationsOf(module: Module, isRoot: boolean): Declarations {
  return { isRoot, statements: new Map(module.body.map((statement) => [keyOf(statement), statement])) };
}

/** What a statement is known by, and what a reference to it is. Empty for any other expression. */
export function keyOf(item: Statement | Expr): string {
  if ("statement" in item) return statementKey(item);
  return item.kind === "variable" ? "" : (referenceKey(item) ?? "");
}

/** The resource that an expression is, or is an instance of. */
export function resourceOf(e: Expr, { statements }: Declarations): Resource | undefined {
  const found = statements.get(keyOf(e.kind === "index" ? e.target : e));
  return found?.statement === "resource" ? found : undefined;
}

/** The value of the local that an expression names. */
export function localValue(e: Expr, { statements }: Declarations): Expr | undefined {
  const found = statements.get(keyOf(e));
  return found?.statement === "local" ? found.value : undefined;
}

/** The condition of a resource that exists once or not at all: `true` if it always does, null for any other. */
export function conditionOf(resource: Resource | undefined): Expr | true | null {
  const isOne = (e: Expr): boolean =>
    e.kind === "record" &&
    e.entries.length === 1 &&
    e.entries[0]?.[0] === "this" &&
    e.entries[0][1].type.kind === "bool";
  const instances = resource?.forEach;
  if (!instances) return null;
  if (instances.kind === "conditional" && isOne(instances.yes)) return instances.test;
  return isOne(instances) ? true : null;
}

/** The keys of the statements that expressions refer to. */
export function referencesIn(expressions: Expr[]): Set<string> {
  const keys = new Set<string>();
  for (const e of expressions) walk(e, (part) => keys.add(keyOf(part)));
  keys.delete("");
  return keys;
}

/** Tells whether anything in a module refers to a statement. */
export function usageIn(module: Module): (statement: Statement) => boolean {
  const used = referencesIn(expressionsIn(module));
  return (statement) => used.has(keyOf(statement));
}

/** Whether a value may be an Output. A document never is, though values in it may be. */
export function isInput(type: Type): boolean {
  return type.kind !== "data" && Boolean(type.late || type.secret);
}

/** Whether any part of a value may be an Output. */
export function holdsInput(e: Expr): boolean {
  return holdsLate(e.type) || holdsSecret(e.type);
}

/** Whether a conditional takes an element of a plain map, or else a default. */
export function isElementOr(e: Expr & { kind: "conditional" }): e is typeof e & { yes: Expr & { kind: "index" } } {
  const { test, yes } = e;
  return yes.kind === "index" && !isInput(yes.target.type) && sameExpr(test, fn.contains(fn.keys(yes.target), yes.key));
}

/** Whether an expression is certainly an Output, so that it has `apply` and lifted properties. */
export function isOutput(e: Expr, module: Declarations): boolean {
  if (!isInput(e.type)) return resourceOf(e, module)?.mode === "data" && e.type.kind === "provider";
  switch (e.kind) {
    case "get":
      return e.target.type.kind === "provider" || isInput(e.target.type);
    case "index":
      return isInput(e.target.type);
    case "local": {
      const value = localValue(e, module);
      return value !== undefined && isOutput(value, module);
    }
    case "variable":
      return module.isRoot && e.type.secret === true;
    default:
      return e.kind === "template" || (e.kind === "function" && e.name !== "coalesce");
  }
}

/** A chain of a resource's attributes, such as `domain.os.type`. */
export interface AttributePath {
  base: Expr;
  /** `certain`: the SDK promises that it is there. */
  steps: { name: string; certain: boolean }[];
  isLookUp: boolean;
  /** The bridge marks a resource's sensitive attributes as secrets, but not a data source's. */
  mustMarkSecret: boolean;
}

export function attributePath(e: Expr, module: Declarations): AttributePath {
  if (e.kind !== "get" || e.target.type.kind !== "provider") {
    return { base: e, steps: [], isLookUp: resourceOf(e, module)?.mode === "data", mustMarkSecret: false };
  }
  const { field } = e;
  const { schema } = e.target.type;
  const path = attributePath(e.target, module);
  const resource = resourceOf(e.target, module);
  const { kind, required, computed, sensitive = false } = schema.fields.get(field) ?? {};
  // Pulumi's own id holds the same text, unless the id is an argument or a number.
  const keepsId = field === "id" && kind === "string" && !required;
  const name = keepsId ? "id" : resource ? attributeName(resource, field) : propertyName(schema, field);
  // Pulumi would choose a resource's name.
  const certain = required || computed || (resource?.mode === "managed" && field === "name");
  const mustMarkSecret = path.mustMarkSecret || (path.isLookUp && sensitive);
  return { ...path, steps: [...path.steps, { name, certain }], mustMarkSecret };
}
