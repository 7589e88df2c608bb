import { childrenOf, mapChildren } from "../program/expression.ts";
import type { Expr, RootBuilder } from "../program/index.ts";
import { lift } from "../program/values.ts";
import { evaluate } from "./evaluate.ts";

/** About as long as a token or an address. */
const STAND_IN = "x".repeat(48);

/** An expression with its locals written out, and everything that only an apply can tell replaced by a stand-in. */
function selfContained(e: Expr, root: RootBuilder): Expr {
  if (e.kind === "local") return selfContained(root.valueOfLocal(e.name), root);
  let base = e;
  while (base.kind === "get" || base.kind === "index") base = childrenOf(base)[0] as Expr;
  if (base.kind === "variable" || base.kind === "resource" || base.kind === "module") {
    return lift(e.type.kind === "list" ? [STAND_IN] : STAND_IN);
  }
  return mapChildren(e, (child) => selfContained(child, root));
}

/** A string of the root module as it will be, near enough to hold it against a platform's size limit. */
export function evaluateText(root: RootBuilder, text: Expr): string {
  return String(evaluate(selfContained(text, root)));
}
