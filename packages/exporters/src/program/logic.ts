import { type Expr, make, type Operator, sameExpr, someExpr, type Value } from "./expression.ts";
import { derived, type Type, t, union } from "./types.ts";
import { isEmptyLiteral, isNullLiteral, lift, list, map, NULL, requireKnown } from "./values.ts";

/** Constructors for conditions and loops. They fold what is known, so a module holds only what its design uses. */

function isLiteral(e: Expr, value: boolean): boolean {
  return e.kind === "literal" && e.value === value;
}

function binary(operator: Operator, left: Expr, right: Expr, type: Type): Expr {
  return make({ kind: "binary", operator, left, right }, derived(type, [left.type, right.type]));
}

export function not(value: Value): Expr {
  const operand = lift(value);
  if (operand.kind === "literal") return lift(!operand.value);
  if (operand.kind === "not") return operand.operand;
  if (operand.kind === "binary" && (operand.operator === "==" || operand.operator === "!=")) {
    return { ...operand, operator: operand.operator === "==" ? "!=" : "==" };
  }
  return make({ kind: "not", operand }, operand.type);
}

/** Whether a value is there is known even when the value is late, since no late value is ever null. */
export function isNull(value: Value): Expr {
  const e = lift(value);
  if (isNullLiteral(e) || !e.type.nullable) return lift(isNullLiteral(e));
  return make({ kind: "binary", operator: "==", left: e, right: NULL }, t.bool);
}

export function isSet(value: Value): Expr {
  return not(isNull(value));
}

/** Compares strings, numbers or booleans. */
export function equals(a: Value, b: Value): Expr {
  const [left, right] = [lift(a), lift(b)];
  if (isNullLiteral(left)) return isNull(right);
  if (isNullLiteral(right)) return isNull(left);
  if (left.kind === "literal" && right.kind === "literal") return lift(left.value === right.value);
  return binary("==", left, right, t.bool);
}

export function greater(a: Value, b: Value): Expr {
  const [left, right] = [lift(a), lift(b)];
  if (left.kind === "literal" && right.kind === "literal") return lift(Number(left.value) > Number(right.value));
  return binary(">", left, right, t.bool);
}

function junction(operator: "&&" | "||", values: Value[]): Expr {
  const decisive = operator === "||";
  const operands = values.map(lift).filter((e) => !isLiteral(e, !decisive));
  if (operands.some((e) => isLiteral(e, decisive))) return lift(decisive);
  return operands.length === 0 ? lift(!decisive) : operands.reduce((a, b) => binary(operator, a, b, t.bool));
}

export function and(...values: Value[]): Expr {
  return junction("&&", values);
}

export function or(...values: Value[]): Expr {
  return junction("||", values);
}

function arithmetic(operator: "-" | "*"): (a: Value, b: Value) => Expr {
  return (a, b) => {
    const [left, right] = [lift(a), lift(b)];
    return isNullLiteral(left) || isNullLiteral(right) ? NULL : binary(operator, left, right, t.number);
  };
}

export const minus = arithmetic("-");
export const times = arithmetic("*");

/** `test ? yes : no`. OpenTofu needs branches of one type: two objects must have the same fields. */
export function when(test: Value, yes: Value, no: Value = null): Expr {
  const condition = requireKnown(lift(test), "A condition");
  if (condition.kind === "literal") return lift(condition.value ? yes : no);
  const [a, b] = [lift(yes), lift(no)];
  if (sameExpr(a, b)) return a;
  if (isLiteral(a, false) && isLiteral(b, true)) return not(condition);
  if (isLiteral(a, true) && isLiteral(b, false)) return condition;
  return make({ kind: "conditional", test: condition, yes: a, no: b }, union(a.type, b.type));
}

/** Builds something from a value that may be null; null otherwise. */
export function ifSet(value: Value, build: (value: Expr) => Value, otherwise: Value = null): Expr {
  const e = lift(value);
  if (isNullLiteral(e)) return lift(otherwise);
  return when(isSet(e), build({ ...e, type: { ...e.type, nullable: false } }), otherwise);
}

export interface Loop {
  /** The names to bind: `"disk"`, or `["position", "disk"]` to name the key too. */
  as: string | [key: string, value: string];
  value: (item: Expr, key: Expr) => Value;
  /** With a key, the loop makes a map. */
  key?: (item: Expr, key: Expr) => Value;
  where?: (item: Expr, key: Expr) => Value;
}

/** A `for` over a list or map. */
export function loop(over: Value, body: Loop): Expr {
  const source = requireKnown(lift(over), "The source of a loop");
  const empty = body.key ? map([]) : list([]);
  if (isEmptyLiteral(source) || isNullLiteral(source)) return empty;
  if (!("of" in source.type)) throw new Error(`Cannot loop over a ${source.type.kind}`);
  if (source.type.of.kind === "nothing") return empty;
  const [keyName, valueName] = typeof body.as === "string" ? ["key", body.as] : body.as;
  const item = make({ kind: "bound", name: valueName }, source.type.of);
  const position = make({ kind: "bound", name: keyName }, source.type.kind === "list" ? t.number : t.string);

  const filter = requireKnown(lift(body.where?.(item, position) ?? true), "A loop's filter");
  if (isLiteral(filter, false)) return empty;
  const where = isLiteral(filter, true) ? null : filter;
  const key = body.key ? requireKnown(lift(body.key(item, position)), "A key") : null;
  const value = lift(body.value(item, position));
  const keepsKeys = source.type.kind === "list" ? key === null : key === position;
  if (value === item && keepsKeys && !where) return source;

  const isKey = (e: Expr): boolean => e.kind === "bound" && e.name === keyName;
  const usesKey = [value, key, where].some((e) => e !== null && someExpr(e, isKey));
  return make(
    { kind: "for", source, keyName: usesKey ? keyName : null, valueName, key, value, where },
    key ? t.map(value.type) : t.list(value.type),
  );
}
