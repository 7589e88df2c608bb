import { withModules } from "./module.ts";
import type { Program, Statement } from "./program.ts";
import { pruned } from "./scope.ts";

/** A program without its sentinels, and without the arguments that only they read. */
export function withoutSentinels(program: Program): Program {
  const isKept = (statement: Statement): boolean => statement.statement !== "resource" || !statement.sentinel;
  return withModules(program, (module) =>
    module.body.every(isKept) ? module : pruned({ ...module, body: module.body.filter(isKept) }),
  );
}
