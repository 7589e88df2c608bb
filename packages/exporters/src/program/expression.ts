import type { Type } from "./types.ts";

/** Marks expressions, so that no plain object, whatever its keys, is taken for one. */
const EXPRESSION = Symbol("expression");

/** Every printer and the evaluator implement all of these, with OpenTofu's meaning. */
export type FunctionName =
  | "coalesce"
  | "concat"
  | "contains"
  | "filesha256"
  | "flatten"
  | "format"
  | "join"
  | "jsonencode"
  | "keys"
  | "length"
  | "merge"
  | "plantimestamp"
  | "replace"
  | "sha256"
  | "substr"
  | "tostring"
  | "try"
  | "values"
  | "yamlencode"
  | "zipmap";

export type Operator = "==" | "!=" | ">" | "&&" | "||" | "-" | "*";

export type Shape =
  /** The only way in for users' text. */
  | { kind: "literal"; value: string | number | boolean | null }
  | { kind: "template"; parts: Expr[] }
  | { kind: "list"; items: Expr[] }
  /** Its type says whether it is an object, a map or a document. */
  | { kind: "record"; entries: [string, Expr][] }
  | { kind: "variable" | "local" | "module"; name: string }
  | { kind: "resource"; mode: "managed" | "data"; resourceType: string; name: string }
  /** The instance of the enclosing `forEach`. */
  | { kind: "each"; part: "key" | "value" }
  /** A name bound by an enclosing `for`. */
  | { kind: "bound"; name: string }
  /** `single`: the field is a block of at most one item, which OpenTofu holds as a list. */
  | { kind: "get"; target: Expr; field: string; single: boolean }
  | { kind: "index"; target: Expr; key: Expr }
  /** Makes a map if it has a `key`, else a list. A map is visited in the order of its keys. */
  | {
      kind: "for";
      source: Expr;
      keyName: string | null;
      valueName: string;
      key: Expr | null;
      value: Expr;
      where: Expr | null;
    }
  | { kind: "conditional"; test: Expr; yes: Expr; no: Expr }
  | { kind: "binary"; operator: Operator; left: Expr; right: Expr }
  | { kind: "not"; operand: Expr }
  | { kind: "function"; name: FunctionName; args: Expr[] };

/** A typed expression that belongs to no output language. */
export type Expr = Shape & {
  mark: typeof EXPRESSION;
  type: Type;
  /** Asks for a column of this name in its node's table of machines. */
  column?: string;
};

/** An expression, or plain values around expressions. A plain object becomes an object; undefined is left out. */
export type Value = Expr | string | number | boolean | null | readonly Value[] | Values;

export interface Values {
  readonly [name: string]: Value | undefined;
}

export function make(shape: Shape, type: Type): Expr {
  const expression = shape as Expr;
  expression.mark = EXPRESSION;
  expression.type = type;
  return expression;
}

export function isExpr(value: unknown): value is Expr {
  return typeof value === "object" && value !== null && (value as Expr).mark === EXPRESSION;
}

/** Copies an expression with each direct child changed. Its type stays. */
export function mapChildren(e: Expr, change: (child: Expr, position: number) => Expr): Expr {
  let position = 0;
  const next = (child: Expr): Expr => change(child, position++);
  switch (e.kind) {
    case "template":
      return { ...e, parts: e.parts.map(next) };
    case "list":
      return { ...e, items: e.items.map(next) };
    case "record":
      return { ...e, entries: e.entries.map(([name, value]) => [name, next(value)]) };
    case "get":
      return { ...e, target: next(e.target) };
    case "index":
      return { ...e, target: next(e.target), key: next(e.key) };
    case "for":
      return {
        ...e,
        source: next(e.source),
        value: next(e.value),
        key: e.key && next(e.key),
        where: e.where && next(e.where),
      };
    case "conditional":
      return { ...e, test: next(e.test), yes: next(e.yes), no: next(e.no) };
    case "binary":
      return { ...e, left: next(e.left), right: next(e.right) };
    case "not":
      return { ...e, operand: next(e.operand) };
    case "function":
      return { ...e, args: e.args.map(next) };
    default:
      return e;
  }
}

/** The direct children, in the order of `mapChildren`. */
export function childrenOf(e: Expr): Expr[] {
  switch (e.kind) {
    case "template":
      return e.parts;
    case "list":
      return e.items;
    case "record":
      return e.entries.map((entry) => entry[1]);
    case "get":
      return [e.target];
    case "index":
      return [e.target, e.key];
    case "for":
      return [e.source, e.value, e.key, e.where].filter((child) => child !== null);
    case "conditional":
      return [e.test, e.yes, e.no];
    case "binary":
      return [e.left, e.right];
    case "not":
      return [e.operand];
    case "function":
      return e.args;
    default:
      return [];
  }
}

/** True for the name that an enclosing `for` binds. */
export function isBound(e: Expr | null, name: string | null): boolean {
  return e?.kind === "bound" && e.name === name;
}

/** True for a map of records, which reads best with a row to a line. */
export function isTable(e: Expr): boolean {
  return e.kind === "record" && e.type.kind === "map" && e.entries.some(([, row]) => row.kind === "record");
}

/** True if the expression or any part of it passes the test. */
export function someExpr(e: Expr, test: (part: Expr) => boolean): boolean {
  return test(e) || childrenOf(e).some((child) => someExpr(child, test));
}

/** Visits the expression and every part of it. */
export function walk(e: Expr, visit: (part: Expr) => void): void {
  visit(e);
  for (const child of childrenOf(e)) walk(child, visit);
}

/** What tells an expression from others with the same children. */
export function headOf(e: Expr): string {
  switch (e.kind) {
    case "literal":
      return JSON.stringify(e.value);
    case "record":
      return JSON.stringify(e.entries.map((entry) => entry[0]));
    case "resource":
      return `${e.mode}.${e.resourceType}.${e.name}`;
    case "each":
      return `each.${e.part}`;
    case "get":
      return `.${e.field}`;
    case "for":
      return `for ${e.keyName} ${e.valueName} ${e.key !== null}`;
    case "binary":
      return e.operator;
    default:
      return "name" in e ? `${e.kind} ${e.name}` : e.kind;
  }
}

/** Equal for expressions that are written the same. */
export function fingerprint(e: Expr): string {
  return e.kind === "literal" ? headOf(e) : `${headOf(e)}(${childrenOf(e).map(fingerprint).join()})`;
}

export function sameExpr(a: Expr, b: Expr): boolean {
  if (a === b) return true;
  if (a.kind === "literal" || b.kind === "literal") {
    return a.kind === "literal" && b.kind === "literal" && a.value === b.value;
  }
  const left = childrenOf(a);
  const right = childrenOf(b);
  return (
    left.length === right.length &&
    headOf(a) === headOf(b) &&
    left.every((child, position) => sameExpr(child, right[position] as Expr))
  );
}
