// Drops the fields of a module's objects that it never reads, from its variables and from what its calls pass.
import { childrenOf, type Expr, mapChildren, someExpr, walk } from "../program/expression.ts";
import { type Call, expressionsIn, type Module, mapExpressions } from "../program/program.ts";
import type { ObjectType, Type } from "../program/types.ts";
import { list, map, objectOf } from "../program/values.ts";

/** The functions that read a collection, but not the fields of its items. */
const SHALLOW = ["length", "keys"];

/** The names of the object types within a type. */
function namesIn(type: Type): string[] {
  if ("of" in type) return namesIn(type.of);
  if (type.kind !== "object") return [];
  return [...(type.name ? [type.name] : []), ...Object.values(type.fields).flatMap((field) => namesIn(field.type))];
}

/** The parts of an expression that it takes whole, as `jsonencode` does. */
function takenWhole(e: Expr): Expr[] {
  if (e.kind === "function") return SHALLOW.includes(e.name) ? [] : e.args;
  return e.type.kind === "data" && e.kind !== "get" ? childrenOf(e) : [];
}

/** Tells whether a module reads a field, by name or as part of a whole object. */
function readsOf(module: Module): (type: ObjectType, field: string) => boolean {
  const resources = module.body.filter((each) => each.statement === "resource");
  const whole = [
    ...module.outputs.map(({ value }) => value),
    ...resources.flatMap(({ args, replaceWhen }) => [...args, ...replaceWhen].map(([, e]) => e)),
  ];
  const read = new Set<string>();
  for (const top of expressionsIn(module)) {
    walk(top, (e) => {
      whole.push(...takenWhole(e));
      if (e.kind === "get" && e.target.type.kind === "object") read.add(`${e.target.type.name ?? ""}.${e.field}`);
    });
  }
  const kept = new Set(whole.flatMap(({ type }) => namesIn(type)));
  return ({ name }, field) => !name || kept.has(name) || read.has(`${name}.${field}`) || read.has(`.${field}`);
}

/** A module whose types have only the fields that it reads. */
export function withoutUnreadFields(module: Module): Module {
  const reads = readsOf(module);
  const narrow = (type: Type): Type => {
    if ("of" in type) return { ...type, of: narrow(type.of) };
    if (type.kind !== "object") return type;
    const own = Object.entries(type.fields).filter(([name]) => reads(type, name));
    const fields = own.map(([name, field]) => [name, { ...field, type: narrow(field.type) }]);
    return own.length === 0 ? type : { ...type, fields: Object.fromEntries(fields) };
  };
  const retyped = (e: Expr): Expr => ({ ...mapChildren(e, retyped), type: narrow(e.type) });
  return {
    ...module,
    variables: module.variables.map((variable) => ({ ...variable, type: narrow(variable.type) })),
    body: module.body.map((statement) => mapExpressions(statement, retyped)),
    outputs: module.outputs.map((output) => ({ ...output, value: retyped(output.value) })),
  };
}

function isColumn(e: Expr): e is Expr & { kind: "get" } {
  return e.kind === "get" && e.target.kind === "each";
}

/** A call without the fields that its module's types lack, nor the columns that only those read. */
export function withoutUnreadArguments(call: Call): Call {
  const columnTypes = new Map<string, Type[]>();
  const fit = (e: Expr, type: Type): Expr => {
    if (isColumn(e)) columnTypes.set(e.field, [...(columnTypes.get(e.field) ?? []), type]);
    if (e.kind === "list" && type.kind === "list") return list(e.items.map((item) => fit(item, type.of)));
    if (e.kind !== "record") return e;
    if (type.kind === "map") return map(e.entries.map(([key, item]) => [key, fit(item, type.of)]));
    if (type.kind !== "object" || type.schema) return e;
    const known = ([name, item]: [string, Expr]): [string, Expr][] => {
      const field = type.fields[name];
      return field ? [[name, fit(item, field.type)]] : [];
    };
    return objectOf(e.entries.flatMap(known));
  };
  const types = new Map(call.module.variables.map(({ name, type }) => [name, type]));
  const args = call.args.map(([name, e]): [string, Expr] => [name, fit(e, types.get(name) ?? e.type)]);
  const table = call.forEach;
  if (table?.kind !== "record") return { ...call, args };

  const [, first] = table.entries[0] ?? [];
  const isRead = (name: string): boolean => args.some(([, e]) => someExpr(e, (x) => isColumn(x) && x.field === name));
  const columns = new Set(first?.kind === "record" ? first.entries.map(([name]) => name).filter(isRead) : []);
  const cell = ([name, e]: [string, Expr]): [string, Expr] => {
    const [type, other] = columnTypes.get(name) ?? [];
    return [name, type && !other ? fit(e, type) : e];
  };
  const row = (e: Expr): Expr =>
    e.kind === "record" ? objectOf(e.entries.filter(([name]) => columns.has(name)).map(cell)) : e;
  return { ...call, args, forEach: map(table.entries.map(([key, e]) => [key, row(e)])) };
}
