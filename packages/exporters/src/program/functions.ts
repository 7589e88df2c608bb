import { type Expr, type FunctionName, make, type Value } from "./expression.ts";
import { derived, type Field, flagged, type Type, t, unionOf } from "./types.ts";
import { isEmptyLiteral, isNullLiteral, lift, list, map, NULL } from "./values.ts";

function call(name: FunctionName, args: Expr[], type: Type): Expr {
  return make({ kind: "function", name, args }, type);
}

/** A function that reads its arguments through and through, so any late part makes the result late. */
function reading(name: FunctionName, type: Type, values: Value[]): Expr {
  const args = values.map(lift);
  if (args.some(isNullLiteral)) return NULL;
  const types = args.map((arg) => arg.type);
  return call(name, args, derived(type, types));
}

function elementOf(type: Type): Type {
  return "of" in type ? type.of : type;
}

/** A function that only rearranges collections, so late elements leave its own shape known. */
function arranging(name: FunctionName, args: Expr[], type: Type): Expr {
  const flags = { late: args.some((arg) => arg.type.late), secret: args.some((arg) => arg.type.secret) };
  return call(name, args, flagged(type, flags));
}

function concat(...lists: Value[]): Expr {
  const args: Expr[] = [];
  for (const next of lists.map(lift).filter((e) => !isEmptyLiteral(e) && !isNullLiteral(e))) {
    const last = args.at(-1);
    if (last?.kind === "list" && next.kind === "list") args[args.length - 1] = list([...last.items, ...next.items]);
    else args.push(next);
  }
  if (args.length <= 1) return args[0] ?? list([]);
  return arranging("concat", args, t.list(unionOf(args.map((arg) => elementOf(arg.type)))));
}

function merge(...records: Value[]): Expr {
  const args = records.map(lift).filter((e) => e.column !== undefined || (!isEmptyLiteral(e) && !isNullLiteral(e)));
  if (args.length <= 1) return args[0] ?? map([]);
  const types = args.map((arg) => arg.type);
  if (types.every((type) => type.kind === "map")) return arranging("merge", args, t.map(unionOf(types.map(elementOf))));
  if (!types.every((type) => type.kind === "object")) return call("merge", args, derived(t.data, types));
  const fields: Record<string, Field> = Object.assign({}, ...types.map((type) => type.fields));
  return arranging("merge", args, { kind: "object", fields });
}

function coalesce(...values: Value[]): Expr {
  const candidates = values.map(lift).filter((e) => !isNullLiteral(e));
  const certain = candidates.findIndex((e) => !e.type.nullable);
  const args = certain < 0 ? candidates : candidates.slice(0, certain + 1);
  if (args.length <= 1) return args[0] ?? NULL;
  return call("coalesce", args, { ...unionOf(args.map((arg) => arg.type)), nullable: false });
}

function overCollection(name: FunctionName, empty: Value, type: (of: Type) => Type): (value: Value) => Expr {
  return (value) => {
    const e = lift(value);
    return isEmptyLiteral(e) || isNullLiteral(e) ? lift(empty) : arranging(name, [e], type(elementOf(e.type)));
  };
}

/** The named functions, with OpenTofu's meaning. */
export const fn = {
  concat,
  /** Later keys win; not deep. */
  merge,
  /** The first that is neither null nor `""`. One must be. */
  coalesce,
  /** Joins a list of lists whose elements are not lists. */
  flatten: overCollection("flatten", [], (of) => t.list(elementOf(of))),
  length: overCollection("length", 0, () => t.number),
  keys: overCollection("keys", [], () => t.list(t.string)),
  /** In the order of their keys. */
  values: overCollection("values", [], t.list),
  contains: (items: Value, item: Value): Expr =>
    isEmptyLiteral(lift(items)) ? lift(false) : reading("contains", t.bool, [items, item]),
  /** A number as two hex digits. It is the only use of `format`, so printers may rely on the pattern. */
  hexOctet: (value: Value): Expr => reading("format", t.string, ["%02x", value]),
  join: (separator: Value, items: Value): Expr => reading("join", t.string, [separator, items]),
  /** Replaces every `from`, which is plain text. */
  replace: (value: Value, from: Value, to: Value): Expr => reading("replace", t.string, [value, from, to]),
  substr: (value: Value, offset: number, length: number): Expr => reading("substr", t.string, [value, offset, length]),
  tostring: (value: Value): Expr => reading("tostring", t.string, [value]),
  sha256: (value: Value): Expr => reading("sha256", t.string, [value]),
  /** A map of each key to the list of strings at its position. Printers may rely on that type, which no table holds. */
  zipmap: (keys: Expr, lists: Expr): Expr => reading("zipmap", t.map(t.list(t.string)), [keys, lists]),
  /** An element of what a resource reports, or `otherwise` if it reports none. */
  try: (element: Expr, otherwise: string | number): Expr =>
    reading("try", { ...element.type, nullable: false }, [element, otherwise]),
  /** When the plan was made. For sentinels only. */
  planTime: (): Expr => call("plantimestamp", [], t.string),
  /** Of a file where the apply runs, or `""` if there is none. For checks only: plans do not evaluate it. */
  fileSha256: (path: Value): Expr => reading("filesha256", t.string, [path]),
  /** Give it `data`: the keys of plain objects are names, which a printer may respell. */
  jsonencode: (value: Value): Expr => reading("jsonencode", t.string, [value]),
  /** Give it `data`. Every string is quoted, so YAML 1.1 reads it right. */
  yamlencode: (value: Value): Expr => reading("yamlencode", t.string, [value]),
};
