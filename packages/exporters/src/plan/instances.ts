import type { Json } from "@topoform/model";
import type { Expr } from "../program/expression.ts";
import type { About, Call, Module, Program, Resource, Statement, Variable } from "../program/program.ts";
import { type Field, holdsSecret, type Type } from "../program/types.ts";
import {
  type Compiled,
  compile,
  compileEntries,
  type Environment,
  instanceValue,
  run,
  unknownFrom,
} from "./evaluate.ts";
import { isPlanObject, type PlanObject, type PlanValue, setMember } from "./plan.ts";
import { sortedKeys } from "./yamlencode.ts";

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

function keyed(key: string | null): string {
  return key === null ? "" : `[${JSON.stringify(key)}]`;
}

/** An address as OpenTofu prints it. */
export function addressOf(
  call: { name: string; key: string | null } | null,
  resource: { mode: Resource["mode"]; type: string; name: string; key: string | null },
): string {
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

/** A function that runs `one` for each instance, and gives the value that the statement's name stands for. */
function repeated(
  forEach: Expr | null,
  one: (key: string | null, environment: Environment, parent: Parent) => PlanValue,
): Step["value"] {
  if (!forEach) return (environment, parent) => one(null, environment, parent);
  const code = compile(forEach);
  return (environment, parent) => {
    const table = run(code, environment);
    if (!isPlanObject(table))
      throw new Error("The instances of a resource or call must be known from the design alone");
    const instances: PlanObject = {};
    for (const key of sortedKeys(table)) {
      const own = { names: environment.names, each: { key, value: table[key] ?? null }, bound: undefined };
      setMember(instances, key, one(key, own, parent));
    }
    return instances;
  };
}

/** A statement: the name that it declares, and how to work out its value. */
interface Step {
  name: string;
  value: (environment: Environment, parent: Parent) => PlanValue;
}

type Inputs = (variable: Variable) => PlanValue;

/** Works out modules, compiling each once however often it is called, and gathers their resources' instances. */
class Evaluation {
  readonly found: Instance[] = [];
  private readonly compiled = new Map<Module, { names: string[]; steps: Step[]; outputs: Compiled<PlanObject> }>();

  /** The names of one instance of a module. */
  instantiate(module: Module, input: Inputs, parent: Parent): Environment {
    const { names: variables, steps } = this.prepared(module);
    const names = new Map<string, PlanValue>();
    const environment = { names, each: undefined, bound: undefined };
    module.variables.forEach((each, at) => {
      names.set(variables[at] as string, converted(input(each), each.type));
    });
    for (const step of steps) names.set(step.name, step.value(environment, parent));
    return environment;
  }

  private prepared(module: Module) {
    const known = this.compiled.get(module) ?? {
      names: module.variables.map(({ name }) => `var.${name}`),
      steps: module.body.map((statement) => this.step(statement)),
      outputs: compileEntries(module.outputs.map(({ name, value }) => [name, value])),
    };
    this.compiled.set(module, known);
    return known;
  }

  private step(statement: Statement): Step {
    if (statement.statement === "call") return this.call(statement);
    if (statement.statement === "resource") return this.resource(statement);
    const code = compile(statement.value);
    return { name: `local.${statement.name}`, value: (environment) => run(code, environment) };
  }

  private call(call: Call): Step {
    const code = compileEntries(call.args);
    const value = repeated(call.forEach, (callKey, environment) => {
      const args = run(code, environment);
      const child = { call, callKey, subject: subjectOf(call.about, callKey) };
      const inside = this.instantiate(call.module, (each) => args[each.name] ?? each.default ?? null, child);
      return run(this.prepared(call.module).outputs, inside);
    });
    return { name: `module.${call.name}`, value };
  }

  private resource(resource: Resource): Step {
    const { mode, type, name } = resource;
    const [code, triggers] = [compileEntries(resource.args), compileEntries(resource.replaceWhen)];
    const protect = resource.protect && compile(resource.protect);
    const protectAs = resource.protectAs ? compile(resource.protectAs) : null;
    const value = repeated(resource.forEach, (key, environment, { call, callKey, subject }) => {
      const address = addressOf(call && { name: call.name, key: callKey }, { mode, type, name, key });
      const args = run(code, environment);
      this.found.push({
        call,
        callKey,
        address,
        resource,
        key,
        subject: subjectOf(resource.about, key) ?? subject,
        args,
        triggers: run(triggers, environment),
        protected: run(protect, environment) === true,
        protectedAs: run(protectAs, environment),
      });
      return instanceValue(address, args);
    });
    return { name: addressOf(null, { mode, type, name, key: null }), value };
  }
}

/** Works out the root module: its names, and every resource instance. A required input that is not given is unknown. */
export function evaluateRoot(root: Module, inputs: Record<string, Json> = {}): [Environment, Instance[]] {
  const input = ({ name, default: fallback, type }: Variable): PlanValue => {
    if (Object.hasOwn(inputs, name)) return inputs[name] ?? null;
    return fallback === undefined ? unknownFrom("var", name, holdsSecret(type)) : fallback;
  };
  const evaluation = new Evaluation();
  return [evaluation.instantiate(root, input, { call: null, callKey: null, subject: null }), evaluation.found];
}

/** Every resource instance of a program, each after those that it refers to. */
export function evaluateProgram(program: Program, inputs?: Record<string, Json>): Instance[] {
  return evaluateRoot(program.root, inputs)[1];
}
