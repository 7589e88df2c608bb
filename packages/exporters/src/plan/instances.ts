import type { Json } from "@topoform/model";
import type { Expr } from "../program/expression.ts";
import type { About, Call, Module, Program, Resource, Variable } from "../program/program.ts";
import { type Field, holdsSecret, type Type } from "../program/types.ts";
import { type Environment, evaluate, evaluateEntries, instanceValue, unknownFrom } from "./evaluate.ts";
import { sortedEntries } from "./functions.ts";
import { isPlanObject, type PlanObject, type PlanValue } from "./plan.ts";

/** One instance of a resource, with its arguments worked out. */
export interface Instance {
  address: string;
  call: Call | null;
  callKey: string | null;
  resource: Resource;
  key: string | null;
  subject: { kind: About["kind"]; key: string } | null;
  /** Shaped as in the program: a block of at most one item is an object. */
  args: PlanObject;
  triggers: PlanObject;
  protected: boolean;
  protectedAs: PlanValue;
}

type Parent = Pick<Instance, "call" | "callKey" | "subject">;

/** An address as OpenTofu prints it. */
export function addressOf(
  call: { name: string; key: string | null } | null,
  resource: { mode: Resource["mode"]; type: string; name: string; key: string | null },
): string {
  const keyed = (key: string | null): string => (key === null ? "" : `[${JSON.stringify(key)}]`);
  const own = `${resource.mode === "data" ? "data." : ""}${resource.type}.${resource.name}${keyed(resource.key)}`;
  return call ? `module.${call.name}${keyed(call.key)}.${own}` : own;
}

/** A value as a typed variable takes it: with the declared fields, and defaults for those left out. */
function converted(value: PlanValue, type: Type): PlanValue {
  if (type.kind === "list" && Array.isArray(value)) return value.map((item) => converted(item, type.of));
  if (!isPlanObject(value)) return value;
  if (type.kind === "map") {
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, converted(item, type.of)]));
  }
  if (type.kind !== "object") return value;
  const result: PlanObject = {};
  for (const name in type.fields) {
    const field = type.fields[name] as Field;
    result[name] = converted(value[name] ?? field.default ?? null, field.type);
  }
  return result;
}

function subjectOf(about: About | null, key: string | null): Instance["subject"] {
  const own = about?.key ?? (key === null ? null : (about?.keys?.get(key) ?? key));
  return about && own !== null ? { kind: about.kind, key: own } : null;
}

/** Runs `one` for each instance, and gives the value that the statement's name stands for. */
function repeated(
  forEach: Expr | null,
  environment: Environment,
  one: (key: string | null, environment: Environment) => PlanValue,
): PlanValue {
  if (!forEach) return one(null, environment);
  const table = evaluate(forEach, environment);
  if (!isPlanObject(table)) throw new Error("The instances of a resource or call must be known from the design alone");
  return Object.fromEntries(
    sortedEntries(table).map(([key, value]) => [key, one(key, { names: environment.names, each: { key, value } })]),
  );
}

function run(module: Module, input: (variable: Variable) => PlanValue, parent: Parent, found: Instance[]): Environment {
  const names = new Map(module.variables.map((each) => [`var.${each.name}`, converted(input(each), each.type)]));
  const environment = { names };
  for (const statement of module.body) {
    if (statement.statement === "local") {
      names.set(`local.${statement.name}`, evaluate(statement.value, environment));
    } else if (statement.statement === "call") {
      const outputs = statement.module.outputs.map((output): [string, Expr] => [output.name, output.value]);
      const value = repeated(statement.forEach, environment, (callKey, own) => {
        const args = evaluateEntries(statement.args, own);
        const child = { call: statement, callKey, subject: subjectOf(statement.about, callKey) };
        return evaluateEntries(
          outputs,
          run(statement.module, (each) => args[each.name] ?? each.default ?? null, child, found),
        );
      });
      names.set(`module.${statement.name}`, value);
    } else {
      const { mode, type, name } = statement;
      const value = repeated(statement.forEach, environment, (key, own) => {
        const address = addressOf(parent.call && { name: parent.call.name, key: parent.callKey }, {
          mode,
          type,
          name,
          key,
        });
        const args = evaluateEntries(statement.args, own);
        found.push({
          ...parent,
          address,
          resource: statement,
          key,
          subject: subjectOf(statement.about, key) ?? parent.subject,
          args,
          triggers: evaluateEntries(statement.replaceWhen, own),
          protected: statement.protect !== null && evaluate(statement.protect, own) === true,
          protectedAs: statement.protectAs ? evaluate(statement.protectAs, own) : null,
        });
        return instanceValue(address, args);
      });
      names.set(addressOf(null, { mode, type, name, key: null }), value);
    }
  }
  return environment;
}

/** Works out the root module: its names, and every resource instance. A required input that is not given is unknown. */
export function evaluateRoot(root: Module, inputs: Record<string, Json> = {}): [Environment, Instance[]] {
  const input = ({ name, default: fallback, type }: Variable): PlanValue => {
    if (Object.hasOwn(inputs, name)) return inputs[name] ?? null;
    return fallback === undefined ? unknownFrom("var", name, holdsSecret(type)) : fallback;
  };
  const found: Instance[] = [];
  return [run(root, input, { call: null, callKey: null, subject: null }, found), found];
}

/** Every resource instance of a program, each after those that it refers to. */
export function evaluateProgram(program: Program, inputs?: Record<string, Json>): Instance[] {
  return evaluateRoot(program.root, inputs)[1];
}
