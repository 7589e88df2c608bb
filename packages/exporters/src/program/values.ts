import { MiB } from "@topoform/model";
import { type Expr, isExpr, make, type Value, type Values } from "./expression.ts";
import { attributeType, derived, type Field, flagged, type Type, t, unionOf } from "./types.ts";

/** Constructors for values, and for reading their parts. Like all constructors, they fold what is already known. */

export const NULL: Expr = make({ kind: "literal", value: null }, flagged(t.nothing, { nullable: true }));

export function isNullLiteral(e: Expr): boolean {
  return e.kind === "literal" && e.value === null;
}

/** True for `[]` and `{}`. */
export function isEmptyLiteral(e: Expr): boolean {
  return (e.kind === "list" && e.items.length === 0) || (e.kind === "record" && e.entries.length === 0);
}

/** Loops, keys and conditions must be known before anything is created: Pulumi cannot branch on a resource. */
export function requireKnown(e: Expr, role: string): Expr {
  if (e.type.late || e.type.secret) throw new Error(`${role} must be known before apply, and not secret`);
  return e;
}

function entriesOf(values: Values, convert: (value: Value) => Expr): [string, Expr][] {
  const entries: [string, Expr][] = [];
  for (const key in values) {
    const value = values[key];
    if (value !== undefined) entries.push([key, convert(value)]);
  }
  return entries;
}

export function list(items: Expr[]): Expr {
  return make({ kind: "list", items }, t.list(unionOf(items.map((item) => item.type))));
}

export function objectOf(entries: [string, Expr][]): Expr {
  const fields: Record<string, Field> = {};
  for (const [name, { type }] of entries) fields[name] = { type };
  return make({ kind: "record", entries }, { kind: "object", fields });
}

/** Turns plain values into an expression. Keys of plain objects are names: use `map` or `data` for users' keys. */
export function lift(value: Value): Expr {
  if (typeof value === "string") return make({ kind: "literal", value }, t.string);
  if (typeof value !== "object") return make({ kind: "literal", value }, typeof value === "number" ? t.number : t.bool);
  if (value === null) return NULL;
  if (isExpr(value)) return value;
  return Array.isArray(value) ? list(value.map(lift)) : objectOf(entriesOf(value as Values, lift));
}

/** A map with the given keys, in order. */
export function map(entries: Iterable<readonly [string, Value]>): Expr {
  const lifted = [...entries].map((entry): [string, Expr] => [entry[0], lift(entry[1])]);
  return make({ kind: "record", entries: lifted }, t.map(unionOf(lifted.map((entry) => entry[1].type))));
}

/** A free-form document, whose keys are data at every depth. */
export function data(value: Value): Expr {
  if (typeof value !== "object" || value === null || isExpr(value)) return lift(value);
  if (Array.isArray(value)) return list(value.map(data));
  const entries = entriesOf(value as Values, data);
  const types = entries.map((entry) => entry[1].type);
  return make({ kind: "record", entries }, derived(t.data, types));
}

/** A plain value as a constant of the given type. */
export function constant(value: Value, type: Type): Expr {
  if (value === null) return NULL;
  if (type.kind === "data") return data(value);
  if (type.kind === "map") return { ...map(entriesOf(value as Values, (entry) => constant(entry, type.of))), type };
  return { ...lift(value), type };
}

/** Joins parts into one string. */
export function concatenate(values: readonly Value[]): Expr {
  const parts: Expr[] = [];
  const add = (part: Expr): void => {
    const last = parts.at(-1);
    if (part.kind !== "literal" || part.column !== undefined) parts.push(part);
    else if (last?.kind === "literal" && last.column === undefined)
      parts[parts.length - 1] = lift(`${last.value}${part.value}`);
    else if (part.value !== "") parts.push(lift(String(part.value)));
  };
  for (const value of values) {
    if (value === "") continue;
    const e = lift(value);
    if (e.kind === "template") e.parts.forEach(add);
    else add(e);
  }
  const first = parts[0] ?? lift("");
  if (parts.length <= 1 && first.type.kind === "string") return first;
  const types = parts.map((part) => part.type);
  const type = derived(t.string, types);
  if (parts.length === 1) return make({ kind: "function", name: "tostring", args: parts }, type);
  return make({ kind: "template", parts }, type);
}

/** A string template: ``text`${name}.qcow2` ``. Plain strings in it stay literal text. */
export function text(strings: TemplateStringsArray, ...values: Value[]): Expr {
  return concatenate(strings.flatMap((part, position) => [part, values[position] ?? ""]));
}

function getField(target: Expr, field: string): Expr {
  const { type } = target;
  if (isNullLiteral(target)) return NULL;
  const entry = target.kind === "record" ? target.entries.find(([key]) => key === field) : undefined;
  if (entry) return entry[1];
  const read = (result: Type, single = false): Expr =>
    make({ kind: "get", target, field, single }, flagged(result, { late: type.late, secret: type.secret }));
  if (type.kind === "data") return read(t.data);
  if (type.kind === "provider") {
    const node = type.schema.fields.get(field);
    if (node) return read(attributeType(node), node.single);
  } else if (type.kind === "object") {
    const unused = type.unused?.[field];
    if (unused) return constant(unused.default ?? null, unused.type);
    const found = type.fields[field];
    if (found) return found.type.kind === "nothing" ? NULL : read(found.type);
  }
  throw new Error(`This ${type.kind} has no field ${field}`);
}

/** Reads a field, or a chain of them. */
export function get(target: Expr, ...fields: string[]): Expr {
  return fields.reduce(getField, target);
}

/** Reads one element of a list or map, or one instance of a repeated resource or call. */
export function at(target: Expr, position: Value): Expr {
  const key = requireKnown(lift(position), "A key");
  const { type } = target;
  if (isNullLiteral(target) || isEmptyLiteral(target) || isNullLiteral(key)) return NULL;
  if (!("of" in type)) throw new Error(`A ${type.kind} has no elements`);
  if (type.of.kind === "nothing") return NULL;
  return make({ kind: "index", target, key }, flagged(type.of, { late: type.late, secret: type.secret }));
}

/** Puts a value in a named column of its node's table, even while the node has one machine. */
export function column(name: string, value: Value): Expr {
  const e = lift(value);
  return isNullLiteral(e) ? e : { ...e, column: name };
}

/** A size in MiB as people write it: `64 * 1024` for whole GiB. */
export function mebibytes(bytes: number): Expr {
  const size = Math.ceil(bytes / MiB);
  if (size % 1024 !== 0 || size <= 1024) return lift(size);
  return make({ kind: "binary", operator: "*", left: lift(size / 1024), right: lift(1024) }, t.number);
}
