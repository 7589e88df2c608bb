import { type Expr, fingerprint, make, someExpr } from "../program/expression.ts";
import type { Statement } from "../program/program.ts";

/** An argument this long, given alike to several calls, is stated once. */
const WORTH_SHARING = 200;

/** Equal for arguments that are alike. Null for one that is not worth a local. */
function sharingKey([name, value]: [string, Expr]): string | null {
  if (value.kind !== "list" && value.kind !== "record") return null;
  const key = someExpr(value, (part) => part.kind === "each") ? "" : `${name} ${fingerprint(value)}`;
  return key.length < WORTH_SHARING ? null : key;
}

/** The root's statements, with a local for each long argument that several calls repeat. */
export function shareRepeatedArguments(body: Statement[]): Statement[] {
  const keys = body.map((statement) => (statement.statement === "call" ? statement.args.map(sharingKey) : []));
  const uses = new Map<string | null, number>();
  for (const key of keys.flat()) uses.set(key, (uses.get(key) ?? 0) + 1);

  const shared = new Map<string, Expr>();
  const counts = new Map<string, number>();
  return body.flatMap((statement, position): Statement[] => {
    if (statement.statement !== "call") return [statement];
    const locals: Statement[] = [];
    const args = statement.args.map(([argument, value], at): [string, Expr] => {
      const key = keys[position]?.[at];
      if (!key || uses.get(key) === 1) return [argument, value];
      if (!shared.has(key)) {
        const count = (counts.get(argument) ?? 0) + 1;
        const name = `shared_${argument}${count > 1 ? `_${count}` : ""}`;
        counts.set(argument, count);
        locals.push({ statement: "local", name, value, file: statement.file });
        shared.set(key, make({ kind: "local", name }, value.type));
      }
      return [argument, shared.get(key) ?? value];
    });
    return [...locals, { ...statement, args }];
  });
}
