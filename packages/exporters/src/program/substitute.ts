import { type Expr, mapChildren } from "./expression.ts";

/** Replaces `each.key` and `each.value`. */
export function substituteEach(e: Expr, key: Expr, value: Expr): Expr {
  if (e.kind === "each") return e.part === "key" ? key : value;
  return mapChildren(e, (child) => substituteEach(child, key, value));
}

/** Replaces the names that an enclosing loop binds, except where an inner loop binds them again. */
export function substituteBound(e: Expr, names: ReadonlyMap<string, Expr>): Expr {
  if (e.kind === "bound") return names.get(e.name) ?? e;
  if (e.kind !== "for") return mapChildren(e, (child) => substituteBound(child, names));
  const visible = new Map([...names].filter(([name]) => name !== e.valueName && name !== e.keyName));
  return mapChildren(e, (child, position) => substituteBound(child, position === 0 ? names : visible));
}
