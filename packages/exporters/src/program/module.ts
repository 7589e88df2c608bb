import type { Json } from "@topoform/model";
import { moduleArgument } from "./arguments.ts";
import { type Expr, make, type Values } from "./expression.ts";
import type { Module, Program } from "./program.ts";
import { pruned, Scope } from "./scope.ts";
import { fitted, flagged, type Type, unionOf } from "./types.ts";
import { constant } from "./values.ts";

/** Writes a child module for the calls that one design makes of it. */
export class ModuleBuilder extends Scope {
  private readonly name: string;
  private readonly calls: readonly Values[];
  private readonly known = new Set<string>();

  constructor(name: string, calls: readonly Values[]) {
    super();
    this.name = name;
    this.calls = calls;
  }

  /**
   * Declares an input; with a `fallback` (null counts) it is optional. One that no call sets is not declared: it is
   * its fallback, and what depends on it folds away. The same goes for optional fields of objects.
   */
  variable(name: string, declared: Type, description: string, fallback?: Json): Expr {
    this.known.add(name);
    const where = `${this.name}.${name}`;
    const wanted = { name, type: declared, default: fallback };
    const given = this.calls.map((call) => moduleArgument(call[name], wanted)).filter((value) => value !== null);
    if (fallback !== undefined && given.length === 0) return constant(fallback, declared);
    const omitted = given.length < this.calls.length;
    if (fallback === undefined && omitted) throw new Error(`${where} is required`);
    const type = flagged(fitted(declared, unionOf(given.map((value) => value.type)), where), {
      nullable: omitted && fallback === null,
    });
    this.variables.push({ name, type, description, ...(fallback === undefined ? {} : { default: fallback }) });
    return make({ kind: "variable", name }, type);
  }

  build(description: string): Module {
    for (const call of this.calls) {
      for (const name in call)
        if (!this.known.has(name)) throw new Error(`Module ${this.name} has no variable ${name}`);
    }
    return pruned({ name: this.name, description, variables: this.variables, body: this.body, outputs: this.outputs });
  }
}

/**
 * Defines a module, given the arguments of every call that the design makes of it.
 * Write it for every feature: what those calls do not use folds away, and no call's values depend on another's.
 */
export function defineModule(
  header: { name: string; description: string; calls: readonly Values[] },
  write: (module: ModuleBuilder) => void,
): Module {
  const builder = new ModuleBuilder(header.name, header.calls);
  write(builder);
  return builder.build(header.description);
}

/** A program with each module changed. Calls lose the arguments of the variables that are gone. */
export function withModules(program: Program, change: (module: Module) => Module): Program {
  const modules = new Map(program.modules.map((module) => [module, change(module)]));
  const body = program.root.body.map((statement) => {
    const module = statement.statement === "call" && modules.get(statement.module);
    if (statement.statement !== "call" || !module || module === statement.module) return statement;
    const args = statement.args.filter(([name]) => module.variables.some((variable) => variable.name === name));
    return { ...statement, module, args };
  });
  return { ...program, root: { ...program.root, body }, modules: [...modules.values()] };
}
