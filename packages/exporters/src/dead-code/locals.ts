import { childrenOf, type Expr, mapChildren, walk } from "../program/expression.ts";
import { not } from "../program/logic.ts";
import { expressionsIn, type Module, mapExpressions } from "../program/program.ts";

function isPath(e: Expr): boolean {
  return ["variable", "local", "literal", "get", "index"].includes(e.kind) && childrenOf(e).every(isPath);
}

/** A module without the locals that only rename something, or that only one output repeats. */
export function withoutNeedlessLocals(module: Module): Module {
  const uses = new Map<string, number>();
  for (const top of expressionsIn(module))
    walk(top, (e) => e.kind === "local" && uses.set(e.name, (uses.get(e.name) ?? 0) + 1));
  const handedOn = new Set(module.outputs.map(({ value }) => value.kind === "local" && value.name));

  const values = new Map<string, Expr>();
  const inline = (e: Expr): Expr => {
    if (e.kind === "not") return not(inline(e.operand));
    const value = e.kind === "local" ? values.get(e.name) : undefined;
    // A test for null around the reference may have settled its type.
    return value ? { ...value, type: { ...value.type, nullable: e.type.nullable } } : mapChildren(e, inline);
  };
  const body = module.body.flatMap((each) => {
    const statement = mapExpressions(each, inline);
    if (statement.statement !== "local" || statement.comment) return statement;
    const { name, value } = statement;
    const isAlias = value.kind === "variable" || value.kind === "local";
    if (!isAlias && !(uses.get(name) === 1 && (isPath(value) || handedOn.has(name)))) return statement;
    values.set(name, value);
    return [];
  });
  return { ...module, body, outputs: module.outputs.map((output) => ({ ...output, value: inline(output.value) })) };
}
