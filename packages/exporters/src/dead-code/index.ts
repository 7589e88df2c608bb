// A module folds away the features that no call asks for as it is written. What only the calls' values decide is found
// here, by running the program. Plans and changes read the program as it was: this only shortens what is printed.
import { groupBy } from "@topoform/model";
import { evaluateRoot } from "../plan/instances.ts";
import { type Expr, someExpr, walk } from "../program/expression.ts";
import { withModules } from "../program/module.ts";
import {
  type Call,
  expressionsOf,
  type Module,
  type Program,
  type Resource,
  type Variable,
} from "../program/program.ts";
import { pruned, referenceKey, referenceTo, statementKey } from "../program/scope.ts";
import { Branches } from "./branches.ts";
import { withoutUnreadArguments, withoutUnreadFields } from "./fields.ts";
import { withoutNeedlessLocals } from "./locals.ts";
import { outputsRead } from "./outputs.ts";
import { shareRepeatedArguments } from "./sharing.ts";

function isGiven({ name }: Variable, { args }: Call): boolean {
  return args.some((argument) => argument[0] === name);
}

/** Runs a program without its inputs' defaults, since an apply may give others. Gives each module's live resources. */
function observe({ root }: Program, branches: ReadonlyMap<Module, Branches>): Map<string | undefined, Set<string>> {
  const handedOn = root.body.flatMap((each) => (each.statement === "resource" ? [] : expressionsOf(each)));
  // The run takes an input to be there, so a module would lose the branch for when it is not.
  if (handedOn.some((e) => someExpr(e, ({ kind, type }) => kind === "variable" && type.nullable === true)))
    throw new Error("An input that may be null cannot be given to a module");
  const variables = root.variables.map((variable) => ({ ...variable, default: undefined }));
  const { instances } = evaluateRoot({ ...root, variables, outputs: [] }, {}, (each) => branches.get(each)?.witness);
  const made = new Map<string | undefined, Set<string>>();
  for (const { call, resource } of instances)
    made.set(call?.module.name, (made.get(call?.module.name) ?? new Set<string>()).add(statementKey(resource)));
  return made;
}

/** Without the resources that have no instance, unless something still names them, and all that nothing then reads. */
function withoutUnmade(module: Module, made: ReadonlySet<string> = new Set()): Module {
  const needed = new Set<string | null>(made);
  const note = (e: Expr): void => walk(e, (part) => needed.add(referenceKey(part)));
  for (const { value } of module.outputs) note(value);
  const kept = module.body.toReversed().filter((statement) => {
    if (!needed.has(statementKey(statement))) return false;
    expressionsOf(statement).forEach(note);
    return true;
  });
  // A look-up that runs can stop a plan, so it stays even if nothing reads it.
  const live = kept.filter((each): each is Resource => each.statement === "resource" && made.has(statementKey(each)));
  return pruned({ ...module, body: kept.reverse() }, live.map(referenceTo));
}

/** A default that every call overrides is never used, and needs no words. */
function withoutDeadDefault(variable: Variable, calls: Call[]): Variable {
  const isAlwaysGiven = calls.every((call) => isGiven(variable, call));
  if (!isAlwaysGiven || variable.type.nullable) return variable;
  return { ...variable, default: undefined, description: variable.description.replace(/ If (?:null|empty), .*/, "") };
}

/** The program without what its modules never run, make, read or are asked for. `alsoUsed` read the root's statements. */
export function withoutDeadCode(program: Program, alsoUsed: Expr[] = []): Program {
  const calls = groupBy(
    program.root.body.filter((each) => each.statement === "call"),
    ({ module }) => module,
  );
  const unsetIn = (module: Module): Variable[] =>
    module.variables.filter((variable) => !calls.get(module)?.some((call) => isGiven(variable, call)));
  const branches = new Map(program.modules.map((module) => [module, new Branches(unsetIn(module))]));
  const made = observe(program, branches);
  const trimmed = (module: Module): Module => withoutUnreadFields(withoutUnmade(module, made.get(module.name)));

  const running = withModules(program, (module) => {
    const own = branches.get(module) as Branches;
    return trimmed({
      ...module,
      variables: module.variables.map((variable) => withoutDeadDefault(variable, calls.get(module) ?? [])),
      body: module.body.map((each) => own.foldStatement(each)),
      outputs: module.outputs.map((output) => ({ ...output, value: own.fold(output.value) })),
    });
  });
  const isRead = outputsRead(running, alsoUsed);
  const lean = withModules(running, (module) => {
    const outputs = module.outputs.filter(({ name }) => isRead(module, name));
    return withoutNeedlessLocals(trimmed({ ...module, outputs }));
  });
  const body = lean.root.body.map((each) => (each.statement === "call" ? withoutUnreadArguments(each) : each));
  return { ...lean, root: { ...lean.root, body: shareRepeatedArguments(body) } };
}
