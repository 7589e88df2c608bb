import type { Statement } from "../../program/program.ts";
import { conditionOf } from "../../program/pulumi/references.ts";

const WHY_KEYED = 'The key "this" keeps its address when the design gains a machine that lacks it.';
const WHY_CONSTANT = "The design can change a trigger's constants. One that was added only then would replace nothing.";

function isKeyed(statement: Statement): boolean {
  return statement.statement === "resource" && conditionOf(statement) === true;
}

function isConstantTrigger(statement: Statement): boolean {
  const [, value] = (statement.statement === "resource" && statement.provider === null && statement.args[0]) || [];
  const watched = value?.kind === "function" ? value.args[0] : undefined;
  return watched?.kind === "record" && watched.entries.some(([, e]) => e.kind === "literal");
}

/** Says why something looks needless, at the first place in a module where it does. */
export function explained(body: Statement[]): Statement[] {
  const [keyed, constant] = [body.find(isKeyed), body.find(isConstantTrigger)];
  return body.map((each) => {
    const lines = [each.comment, each === constant && WHY_CONSTANT, each === keyed && WHY_KEYED];
    return each === keyed || each === constant ? { ...each, comment: lines.filter(Boolean).join("\n") } : each;
  });
}
