import type { Json } from "@topoform/model";
import type { Expr } from "../program/expression.ts";
import type { About, Call, Module, Program, Resource, Statement, Variable } from "../program/program.ts";
import { type Field, holdsSecret, type Type } from "../program/types.ts";
import { remembered } from "../remembered.ts";
import { asCode, type Code, compile, compileEntries, instanceValue } from "./evaluate.ts";
import { EACH, type Frame, Layout } from "./frame.ts";
import { isPlanObject, type PlanObject, type PlanValue, setMember } from "./plan.ts";
import { unknownFrom } from "./unknowns.ts";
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

/** The module instance that a resource is in. `prefix` starts its resources' addresses. */
type Parent = Pick<Instance, "call" | "callKey" | "subject"> & { prefix: string };

function keyed(key: string | null): string {
  return key === null ? "" : `[${JSON.stringify(key)}]`;
}

function prefixOf(call: string, key: string | null): string {
  return `module.${call}${keyed(key)}.`;
}

/** An address as OpenTofu prints it. */
export function addressOf(
  call: { name: string; key: string | null } | null,
  resource: { mode: Resource["mode"]; type: string; name: string; key: string | null },
): string {
  const own = `${resource.mode === "data" ? "data." : ""}${resource.type}.${resource.name}${keyed(resource.key)}`;
  return call ? prefixOf(call.name, call.key) + own : own;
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

/** `converted` for one variable, which many calls give the same value. */
function converter(type: Type): (value: PlanValue) => PlanValue {
  const isShaped = type.kind === "object" || "of" in type;
  return isShaped ? remembered((value) => converted(value, type)) : (value) => value;
}

function subjectOf(about: About | null, key: string | null): Instance["subject"] {
  const own = about?.key ?? (key === null ? null : (about?.keys?.get(key) ?? key));
  return about && own !== null ? { kind: about.kind, key: own } : null;
}

/** The name that a statement declares, as expressions read it. */
function nameOf(statement: Statement): string {
  if (statement.statement === "resource") return addressOf(null, { ...statement, key: null });
  return `${statement.statement === "call" ? "module" : "local"}.${statement.name}`;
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
  const code = asCode(compile(forEach, layout));
  return (frame, parent) => {
    const table = code(frame);
    if (!isPlanObject(table))
      throw new Error("The instances of a resource or call must be known from the design alone");
    const instances: PlanObject = {};
    sortedKeys(table).forEach((key) => {
      frame[EACH.key] = key;
      frame[EACH.value] = table[key];
      setMember(instances, key, one(key, frame, parent));
    });
    frame[EACH.key] = frame[EACH.value] = null;
    return instances;
  };
}

/** A module, compiled once however often it is called. It adds the instances of its resources to `found`. */
class Evaluator {
  private readonly module: Module;
  private readonly found: Instance[];
  private readonly layout = new Layout();
  private readonly variables: { place: number; convert: (value: PlanValue) => PlanValue }[];
  private readonly steps: { place: number; step: Step }[];
  private readonly evaluatorOf = remembered((module: Module) => new Evaluator(module, this.found));
  private readonly codeOf = remembered((argument: Expr) => asCode(compile(argument, this.layout)));
  /** Makes the outputs from the frame of an instance. */
  readonly outputs: Code<PlanObject>;

  constructor(module: Module, found: Instance[]) {
    this.module = module;
    this.found = found;
    this.variables = module.variables.map(({ name, type }) => ({
      place: this.layout.placeOf(`var.${name}`),
      convert: converter(type),
    }));
    this.steps = module.body.map((statement) => ({
      place: this.layout.placeOf(nameOf(statement)),
      step: this.step(statement),
    }));
    this.outputs = this.object(module.outputs.map(({ name, value }) => [name, value]));
  }

  /** Works out one instance. `input` gives each variable's value, or null. */
  instantiate(input: (variable: Variable) => PlanValue, parent: Parent): Frame {
    const frame = this.layout.frame();
    this.variables.forEach(({ place, convert }, at) => {
      frame[place] = convert(input(this.module.variables[at] as Variable));
    });
    this.steps.forEach(({ place, step }) => {
      frame[place] = step(frame, parent);
    });
    return frame;
  }

  private object(entries: [string, Expr][]): Code<PlanObject> {
    return asCode(compileEntries(entries, this.layout));
  }

  private step(statement: Statement): Step {
    if (statement.statement === "local") return this.codeOf(statement.value);
    return statement.statement === "call" ? this.call(statement) : this.resource(statement);
  }

  private call(call: Call): Step {
    const callee = this.evaluatorOf(call.module);
    const args = new Map<string, Code>();
    call.args.forEach((entry) => {
      args.set(entry[0], this.codeOf(entry[1]));
    });
    return repeated(call.forEach, this.layout, (callKey, frame) => {
      const child = { call, callKey, subject: subjectOf(call.about, callKey), prefix: prefixOf(call.name, callKey) };
      const inside = callee.instantiate((each) => args.get(each.name)?.(frame) ?? each.default ?? null, child);
      return this.layout.isRead(`module.${call.name}`) ? callee.outputs(inside) : null;
    });
  }

  private resource(resource: Resource): Step {
    const stem = nameOf(resource);
    const [code, triggers] = [this.object(resource.args), this.object(resource.replaceWhen)];
    const protect = resource.protect && this.codeOf(resource.protect);
    const protectAs = resource.protectAs && this.codeOf(resource.protectAs);
    return repeated(resource.forEach, this.layout, (key, frame, { call, callKey, subject, prefix }) => {
      const address = prefix + stem + keyed(key);
      const args = code(frame);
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

/** Works out the root module: its outputs, and every resource instance. A required input that is not given is unknown. */
export function evaluateRoot(root: Module, inputs: Record<string, Json> = {}): [PlanObject, Instance[]] {
  const input = ({ name, default: fallback, type }: Variable): PlanValue => {
    if (Object.hasOwn(inputs, name)) return inputs[name] ?? null;
    return fallback === undefined ? unknownFrom("var", name, holdsSecret(type)) : fallback;
  };
  const found: Instance[] = [];
  const evaluator = new Evaluator(root, found);
  return [
    evaluator.outputs(evaluator.instantiate(input, { call: null, callKey: null, subject: null, prefix: "" })),
    found,
  ];
}

/** Every resource instance of a program, each after those that it refers to. */
export function evaluateProgram(program: Program, inputs?: Record<string, Json>): Instance[] {
  return evaluateRoot({ ...program.root, outputs: [] }, inputs)[1];
}
