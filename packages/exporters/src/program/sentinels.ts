import type { Module, Program, Statement } from "./program.ts";
import { pruned } from "./scope.ts";

/** A program without its sentinels, and without the arguments that only they read. */
export function withoutSentinels(program: Program): Program {
  const isKept = (statement: Statement): boolean => statement.statement !== "resource" || !statement.sentinel;
  const modules = new Map<Module, Module>(
    program.modules.map((module) => [
      module,
      module.body.every(isKept) ? module : pruned({ ...module, body: module.body.filter(isKept) }),
    ]),
  );
  const body = program.root.body.map((statement) => {
    const module = statement.statement === "call" && modules.get(statement.module);
    if (statement.statement !== "call" || !module || module === statement.module) return statement;
    const args = statement.args.filter(([name]) => module.variables.some((variable) => variable.name === name));
    return { ...statement, module, args };
  });
  return { ...program, root: { ...program.root, body }, modules: [...modules.values()] };
}
