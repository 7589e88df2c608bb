import type { Json } from "@topoform/model";
import { type Expr, mapChildren, sameExpr, type Value } from "./expression.ts";
import type { Variable } from "./program.ts";
import { isRepeated, type SchemaNode } from "./schema.ts";
import type { Type } from "./types.ts";
import { constant, isEmptyLiteral, isNullLiteral, lift, list, map, objectOf } from "./values.ts";

/** True if passing this value says no more than leaving it out. */
function isDefault(value: Expr, declared: { type: Type; default?: Json }): boolean {
  if (isNullLiteral(value)) return true;
  if (value.kind === "literal") return value.value === declared.default;
  if (typeof declared.default !== "object" || declared.default === null) return false;
  if (isEmptyLiteral(value) !== (Object.keys(declared.default).length === 0)) return false;
  return sameExpr(value, constant(declared.default, declared.type));
}

/** Gives a new expression the column of the one that it replaces. */
function inColumn({ column }: Expr, fresh: Expr): Expr {
  fresh.column = column;
  return fresh;
}

/** A module's argument without the fields that are null or at their default. */
function withoutDefaults(value: Expr, type: Type, where: string): Expr {
  if (value.kind === "list" && type.kind === "list") {
    return inColumn(value, list(value.items.map((item) => withoutDefaults(item, type.of, where))));
  }
  if (value.kind !== "record") return value;
  if (type.kind === "map") {
    if (value.type.kind === "object" && value.entries.length > 0)
      throw new Error(`${where} needs map(), not an object`);
    return inColumn(value, map(value.entries.map(([key, item]) => [key, withoutDefaults(item, type.of, where)])));
  }
  if (type.kind !== "object") return value;
  const entries: [string, Expr][] = [];
  for (const [name, item] of value.entries) {
    const field = type.fields[name] ?? type.unused?.[name];
    if (!field) throw new Error(`${where} has no field ${name}`);
    if (field.optional && isDefault(item, field)) continue;
    entries.push([name, withoutDefaults(item, field.type, `${where}.${name}`)]);
  }
  return inColumn(value, objectOf(entries));
}

/** What a call passes to one variable, without defaults at any depth. Null if it may as well pass nothing. */
export function moduleArgument(given: Value | undefined, variable: Omit<Variable, "description">): Expr | null {
  const value = withoutDefaults(lift(given ?? null), variable.type, variable.name);
  return isDefault(value, variable) ? null : value;
}

function checkType(type: Type, node: SchemaNode, where: string, element: boolean): void {
  if (type.kind === "nothing" || type.kind === "data" || node.kind === "dynamic") return;
  if (isRepeated(node) && !element) {
    const wanted = node.collection === "map" ? "map" : "list";
    if (!("of" in type) || type.kind !== wanted) throw new Error(`${where} takes a ${wanted}`);
    checkType(type.of, node, where, true);
  } else if (type.kind === "object" && node.kind === "object") {
    for (const [name, field] of Object.entries(type.fields)) {
      const child = node.fields.get(name);
      if (!child) throw new Error(`${where}.${name} is not in the provider's schema`);
      checkType(field.type, child, `${where}.${name}`, false);
    }
  } else if (type.kind !== node.kind && !(type.kind === "provider" && node.kind === "object")) {
    throw new Error(`${where} takes ${node.kind}, not ${type.kind}`);
  }
}

/** Drops null fields and empty lists of objects, so that what a design does not use leaves no trace. */
export function withoutUnset(value: Expr, node: SchemaNode, keepsLists = false): Expr {
  const inner = (part: Expr, own = node): Expr => withoutUnset(part, own, keepsLists);
  if (node.kind !== "object") return value;
  switch (value.kind) {
    case "record": {
      if (value.type.kind !== "object") return value;
      const entries = value.entries.flatMap(([name, item]): [string, Expr][] => {
        const child = node.fields.get(name) as SchemaNode;
        const isEmpty = child.kind === "object" && isRepeated(child) && isEmptyLiteral(item);
        return isNullLiteral(item) || (isEmpty && !keepsLists) ? [] : [[name, inner(item, child)]];
      });
      return objectOf(entries);
    }
    case "conditional":
      // Two objects must keep the same fields, or OpenTofu cannot unify them.
      if (![value.yes, value.no].some((branch) => isNullLiteral(branch) || isEmptyLiteral(branch))) return value;
      return { ...value, yes: inner(value.yes), no: inner(value.no) };
    case "for":
      return { ...value, value: inner(value.value) };
    case "list":
    case "function":
      return mapChildren(value, (child) => inner(child));
    default:
      return value;
  }
}

/** A resource's arguments, checked at every depth: some providers drop a misspelt key silently. */
export function providerArguments(args: Expr, schema: SchemaNode, where: string): [string, Expr][] {
  checkType(args.type, schema, where, true);
  const tidy = withoutUnset(args, schema);
  return tidy.kind === "record" ? tidy.entries : [];
}
