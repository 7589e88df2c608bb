import { type Json, put } from "@topoform/model";
import type { Expr } from "../program/expression.ts";
import type { About, Call, Module, Program, Resource, Statement, Variable } from "../program/program.ts";
import { statementKey, variableKey } from "../program/scope.ts";
import { holdsSecret, type Type } from "../program/types.ts";
import { addressOf, keyed, prefixOf } from "./addresses.ts";
import { type Code, compile, compileEntries, instanceValue } from "./evaluate.ts";
import { EACH, type Frame, Layout, type Witness } from "./frame.ts";
import { sortedEntries } from "./functions.ts";
import { isPlanObject, type PlanObject, type PlanValue } from "./plan.ts";
import { unknownFrom } from "./unknowns.ts";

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

/** The module instance that a resource is in. */
interface Parent extends Pick<Instance, "call" | "callKey" | "subject"> {
  /** The start of its resources' addresses. */
  prefix: string;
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
  for (const [name, field] of Object.entries(type.fields)) {
    result[name] = converted(value[name] ?? field.default ?? null, field.type);
  }
  return result;
}

function subjectOf(about: About | null, key: string | null): Instance["subject"] {
  const own = about?.key ?? (key === null ? null : (about?.keys?.get(key) ?? key));
  return about && own !== null ? { kind: about.kind, key: own } : null;
}

/** Works out the value that a statement's name stands for. */
type Step = (frame: Frame, parent: Parent) => PlanValue;

/** The step that runs `one` for each instance of a statement. */
function repeated(
  forEach: Expr | null,
  layout: Layout,
  one: (key: string | null, frame: Frame, parent: Parent) => PlanValue,
): Step {
  if (!forEach) return (frame, parent) => one(null, frame, parent);
  const code = compile(forEach, layout);
  return (frame, parent) => {
    const table = code(frame);
    if (!isPlanObject(table))
      throw new Error("The instances of a resource or call must be known from the design alone");
    const instances: PlanObject = {};
    for (const [key, row] of sortedEntries(table)) {
      frame[EACH.key] = key;
      frame[EACH.value] = row;
      put(instances, key, one(key, frame, parent));
    }
    frame[EACH.key] = frame[EACH.value] = null;
    return instances;
  };
}

type WitnessOf = (module: Module) => Witness | undefined;

/** A module, compiled once however often it is called. */
class CompiledModule {
  private readonly found: Instance[];
  private readonly layout: Layout;
  private readonly witnessOf: WitnessOf | undefined;
  private readonly callees = new Map<Module, CompiledModule>();
  private readonly variables: { variable: Variable; place: number }[];
  private readonly steps: { place: number; step: Step }[];
  private readonly outputs: Code<PlanObject>;

  /** Each resource instance that it evaluates is added to `found`. */
  constructor(module: Module, found: Instance[], witnessOf?: WitnessOf) {
    const layout = new Layout(witnessOf?.(module));
    this.witnessOf = witnessOf;
    this.layout = layout;
    this.found = found;
    this.variables = module.variables.map((variable) => ({ variable, place: layout.placeOf(variableKey(variable)) }));
    this.steps = module.body.map((each) => ({ place: layout.placeOf(statementKey(each)), step: this.step(each) }));
    const outputs = module.outputs.map(({ name, value }): [string, Expr] => [name, value]);
    this.outputs = compileEntries(outputs, layout);
  }

  /** Evaluates one instance, and gives its outputs. `input` gives each variable's value, or null. */
  evaluate(input: (variable: Variable) => PlanValue, parent: Parent): PlanObject {
    const frame = this.layout.frame();
    for (const { variable, place } of this.variables) frame[place] = converted(input(variable), variable.type);
    for (const { place, step } of this.steps) frame[place] = step(frame, parent);
    return this.outputs(frame);
  }

  private step(statement: Statement): Step {
    if (statement.statement === "local") return compile(statement.value, this.layout);
    return statement.statement === "call" ? this.call(statement) : this.resource(statement);
  }

  private call(call: Call): Step {
    const callee = this.callees.get(call.module) ?? new CompiledModule(call.module, this.found, this.witnessOf);
    this.callees.set(call.module, callee);
    const code = compileEntries(call.args, this.layout);
    return repeated(call.forEach, this.layout, (callKey, frame) => {
      const args = code(frame);
      const child = { call, callKey, subject: subjectOf(call.about, callKey), prefix: prefixOf(call.name, callKey) };
      return callee.evaluate((variable) => args[variable.name] ?? variable.default ?? null, child);
    });
  }

  private resource(resource: Resource): Step {
    const { layout } = this;
    const stem = addressOf(null, { ...resource, key: null });
    const [code, triggers] = [compileEntries(resource.args, layout), compileEntries(resource.replaceWhen, layout)];
    const [protect, protectAs] = [resource.protect, resource.protectAs].map((e) => e && compile(e, layout));
    // No plan shows it, but a witness must see its tests.
    const until = layout.witness && resource.hashed && compile(resource.hashed.until, layout);
    return repeated(resource.forEach, layout, (key, frame, { call, callKey, subject, prefix }) => {
      const address = prefix + stem + keyed(key);
      const args = code(frame);
      until?.(frame);
      this.found.push({
        call,
        callKey,
        address,
        resource,
        key,
        subject: subjectOf(resource.about, key) ?? subject,
        args,
        triggers: triggers(frame),
        protected: protect?.(frame) === true,
        protectedAs: protectAs?.(frame) ?? null,
      });
      return instanceValue(address, args);
    });
  }
}

/** Evaluates a root module. A required input that is not given is unknown. */
export function evaluateRoot(root: Module, inputs: Record<string, Json> = {}, witnessOf?: WitnessOf) {
  const input = ({ name, default: fallback, type }: Variable): PlanValue => {
    if (Object.hasOwn(inputs, name)) return inputs[name] ?? null;
    return fallback === undefined ? unknownFrom("var", name, holdsSecret(type)) : fallback;
  };
  const instances: Instance[] = [];
  const parent = { call: null, callKey: null, subject: null, prefix: "" };
  return { outputs: new CompiledModule(root, instances, witnessOf).evaluate(input, parent), instances };
}

/** Every resource instance of a program, each after those that it refers to. */
export function evaluateProgram({ root }: Program, inputs?: Record<string, Json>): Instance[] {
  // Plans hold no outputs, and those of the root read every machine's.
  return evaluateRoot({ ...root, outputs: [] }, inputs).instances;
}
