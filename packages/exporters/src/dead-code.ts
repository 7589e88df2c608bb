// A module folds away the features that no call asks for as it is written. What only the calls' values decide is found
// here, by running the program. Plans and changes read the program as it was: this only shortens what is printed.
import { evaluateRoot } from "./plan/instances.ts";
import type { PlanValue } from "./plan/plan.ts";
import { providerArguments } from "./program/arguments.ts";
import { childrenOf, type Expr, mapChildren, someExpr, walk } from "./program/expression.ts";
import { withModules } from "./program/module.ts";
import {
  type Call,
  expressionsOf,
  type Module,
  type Program,
  type Resource,
  type Statement,
  type Variable,
} from "./program/program.ts";
import { pruned, referenceKey, referenceTo, statementKey } from "./program/scope.ts";
import { isNullLiteral, objectOf } from "./program/values.ts";

/** What a test came to wherever it ran. */
type Verdict = boolean | "either" | "unknown";

/** Runs a program without its inputs' defaults, since an apply may give others. */
function observe({ root }: Program) {
  const verdicts = new Map<Expr, Verdict>();
  const witness = (e: Expr, verdict: PlanValue): void => {
    const before = verdicts.get(e) ?? verdict;
    if (typeof verdict !== "boolean") verdicts.set(e, "unknown");
    else if (before !== "unknown") verdicts.set(e, before === verdict ? verdict : "either");
  };
  const variables = root.variables.map((variable) => ({ ...variable, default: undefined }));
  const made = new Map<Module | undefined, Set<Statement>>();
  for (const { call, resource } of evaluateRoot({ ...root, variables, outputs: [] }, {}, witness).instances) {
    made.set(call?.module, (made.get(call?.module) ?? new Set<Statement>()).add(resource));
  }
  return { verdicts, made };
}

function fieldsRead(expressions: Expr[]): Set<string> {
  const fields = new Set<string>();
  for (const e of expressions) walk(e, (part) => part.kind === "get" && fields.add(part.field));
  return fields;
}

/** A type checker needs each test for null. And a field that only the test reads would be left in every call, unread. */
function isDispensable(test: Expr, taken: Expr): boolean {
  const kept = fieldsRead([taken]);
  return !someExpr(test, isNullLiteral) && [...fieldsRead([test])].every((field) => kept.has(field));
}

function withoutDeadBranches(e: Expr, verdicts: ReadonlyMap<Expr, Verdict>): Expr {
  const verdict = verdicts.get(e);
  if (verdict === "unknown") return e;
  if (e.kind === "conditional" && typeof verdict === "boolean") {
    const taken = verdict ? e.yes : e.no;
    if (isDispensable(e.test, taken)) return withoutDeadBranches(taken, verdicts);
  }
  return mapChildren(e, (child) => withoutDeadBranches(child, verdicts));
}

function folded(resource: Resource, fold: (e: Expr) => Expr): Resource {
  const each = (entries: [string, Expr][]) => entries.map(([name, e]): [string, Expr] => [name, fold(e)]);
  const args = each(resource.args);
  return {
    ...resource,
    forEach: resource.forEach && fold(resource.forEach),
    // An immutable resource's arguments are its trigger, in which even an empty list counts.
    args: resource.immutable ? args : providerArguments(objectOf(args), resource.schema, resource.type),
    replaceWhen: each(resource.replaceWhen),
  };
}

/** Without the resources that have no instance, unless something still names them. */
function withoutUnmade(module: Module, made: ReadonlySet<Statement>): Statement[] {
  const named = new Set<string | null>();
  const note = (e: Expr): void => walk(e, (part) => named.add(referenceKey(part)));
  for (const { value } of module.outputs) note(value);
  const kept = module.body.toReversed().filter((statement) => {
    if (!made.has(statement) && !named.has(statementKey(statement))) return false;
    expressionsOf(statement).forEach(note);
    return true;
  });
  return kept.reverse();
}

/** Adds the calls whose outputs an expression hands on all together. */
function addPassedWhole(e: Expr, calls: Set<string>): void {
  const holder = e.kind === "get" && (e.target.kind === "index" ? e.target.target : e.target);
  if (holder && holder.kind === "module") return;
  if (e.kind === "module") calls.add(e.name);
  for (const child of childrenOf(e)) addPassedWhole(child, calls);
}

/** A default that every call overrides is never used. */
function withoutDeadDefault(variable: Variable, calls: Call[]): Variable {
  const isAlwaysGiven = calls.every(({ args }) => args.some(([name]) => name === variable.name));
  return isAlwaysGiven && !variable.type.nullable ? { ...variable, default: undefined } : variable;
}

/** The program without what its modules never run, make or are asked for. `alsoUsed` read the root's statements. */
export function withoutDeadCode(program: Program, alsoUsed: Expr[] = []): Program {
  const { body, outputs } = program.root;
  const { verdicts, made } = observe(program);
  const fold = (e: Expr): Expr => withoutDeadBranches(e, verdicts);
  const inBody = body.flatMap((each) => expressionsOf(each.statement === "local" ? each : { ...each, dependsOn: [] }));
  const read = fieldsRead([...inBody, ...outputs.map(({ value }) => value), ...alsoUsed]);
  const whole = new Set<string>();
  for (const e of inBody) addPassedWhole(e, whole);

  return withModules(program, (module) => {
    const calls = body.filter((each): each is Call => each.statement === "call" && each.module === module);
    const isWhole = calls.some(({ name }) => whole.has(name));
    const live = new Set<Resource>();
    const lean: Module = {
      ...module,
      variables: module.variables.map((variable) => withoutDeadDefault(variable, calls)),
      body: module.body.map((each) => {
        if (each.statement !== "resource")
          return each.statement === "local" ? { ...each, value: fold(each.value) } : each;
        const resource = folded(each, fold);
        if (made.get(module)?.has(each)) live.add(resource);
        return resource;
      }),
      outputs: module.outputs
        .filter(({ name }) => isWhole || read.has(name))
        .map((output) => ({ ...output, value: fold(output.value) })),
    };
    // A look-up that runs can stop a plan, so it stays even if nothing reads it.
    const lookUps = [...live].map(referenceTo);
    return pruned({ ...lean, body: withoutUnmade(lean, live) }, lookUps);
  });
}
