import { type Json, put } from "@topoform/model";
import type { Expr } from "../program/expression.ts";
import type { About, Call, Module, Program, Resource, Statement, Variable } from "../program/program.ts";
import { statementKey, variableKey } from "../program/scope.ts";
import { holdsSecret } from "../program/types.ts";
import { remembered } from "../remembered.ts";
import { addressOf, keyed, prefixOf } from "./addresses.ts";
import { converter } from "./convert.ts";
import { asCode, type Code, compile, compileEntries, instanceValue } from "./evaluate.ts";
import { EACH, type Frame, Layout } from "./frame.ts";
import { isPlanObject, type PlanObject, type PlanValue } from "./plan.ts";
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

/** The module instance that a resource is in. */
export interface Parent extends Pick<Instance, "call" | "callKey" | "subject"> {
  /** Completes the address of one of its resources. */
  address: (own: string) => string;
}

/** Works out a call for any `each.key` and `each.value`, and passes its resources to the collector. */
export type EvaluateCall = (parent: Parent, key: PlanValue, row: PlanValue) => void;

/** Takes what an evaluation finds. */
export interface Collector {
  add(instance: Instance): void;
  /** Is asked first about each instance of a call whose outputs nothing reads. True if it has dealt with it. */
  instead?(parent: Parent, row: PlanValue, evaluate: EvaluateCall): boolean;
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
  const code = asCode(compile(forEach, layout));
  return (frame, parent) => {
    const table = code(frame);
    if (!isPlanObject(table))
      throw new Error("The instances of a resource or call must be known from the design alone");
    const instances: PlanObject = {};
    sortedKeys(table).forEach((key) => {
      frame[EACH.key] = key;
      frame[EACH.value] = table[key];
      put(instances, key, one(key, frame, parent));
    });
    frame[EACH.key] = frame[EACH.value] = null;
    return instances;
  };
}

/** A module, compiled once however often it is called. */
class Evaluator {
  private readonly collector: Collector;
  private readonly layout = new Layout();
  private readonly variables: { variable: Variable; place: number; convert: (value: PlanValue) => PlanValue }[];
  private readonly steps: { place: number; step: Step }[];
  private readonly evaluatorOf = remembered((module: Module) => new Evaluator(module, this.collector));
  private readonly codeOf = remembered((argument: Expr) => asCode(compile(argument, this.layout)));
  /** Makes the outputs from the frame of an instance. */
  readonly outputs: Code<PlanObject>;

  constructor(module: Module, collector: Collector) {
    this.collector = collector;
    this.variables = module.variables.map((variable) => ({
      variable,
      place: this.layout.placeOf(variableKey(variable)),
      convert: converter(variable.type),
    }));
    this.steps = module.body.map((statement) => ({
      place: this.layout.placeOf(statementKey(statement)),
      step: this.step(statement),
    }));
    this.outputs = this.object(module.outputs.map(({ name, value }) => [name, value]));
  }

  /** Works out one instance. `input` gives each variable's value, or null. */
  instantiate(input: (variable: Variable) => PlanValue, parent: Parent): Frame {
    const frame = this.layout.frame();
    this.variables.forEach(({ variable, place, convert }) => {
      frame[place] = convert(input(variable));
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
    // Compiling tells the layout which calls are read, and it must know before the first is evaluated.
    call.args.forEach((entry) => {
      this.codeOf(entry[1]);
    });
    return repeated(call.forEach, this.layout, (callKey, frame) => {
      const prefix = prefixOf(call.name, callKey);
      const child: Parent = { call, callKey, subject: subjectOf(call.about, callKey), address: (own) => prefix + own };
      const evaluate = (parent: Parent, key: PlanValue, row: PlanValue): Frame => {
        frame[EACH.key] = key;
        frame[EACH.value] = row;
        const args = new Map(call.args);
        return callee.instantiate(({ name, default: fallback = null }) => {
          const argument = args.get(name);
          return (argument && this.codeOf(argument)(frame)) ?? fallback;
        }, parent);
      };
      const row = frame[EACH.value] ?? null;
      if (this.layout.isRead(statementKey(call))) return callee.outputs(evaluate(child, callKey, row));
      if (!this.collector.instead?.(child, row, evaluate)) evaluate(child, callKey, row);
      return null;
    });
  }

  private resource(resource: Resource): Step {
    const stem = addressOf(null, { ...resource, key: null });
    const [code, triggers] = [this.object(resource.args), this.object(resource.replaceWhen)];
    const protect = resource.protect && this.codeOf(resource.protect);
    const protectAs = resource.protectAs && this.codeOf(resource.protectAs);
    return repeated(resource.forEach, this.layout, (key, frame, { call, callKey, subject, address: complete }) => {
      const address = complete(stem + keyed(key));
      const args = code(frame);
      this.collector.add({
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

/** Works out a root module, and gives its outputs. A required input that is not given is unknown. */
export function evaluateRoot(root: Module, collector: Collector, inputs: Record<string, Json> = {}): PlanObject {
  const input = ({ name, default: fallback, type }: Variable): PlanValue => {
    if (Object.hasOwn(inputs, name)) return inputs[name] ?? null;
    return fallback === undefined ? unknownFrom("var", name, holdsSecret(type)) : fallback;
  };
  const evaluator = new Evaluator(root, collector);
  const parent: Parent = { call: null, callKey: null, subject: null, address: (own) => own };
  return evaluator.outputs(evaluator.instantiate(input, parent));
}

/** Passes on every resource instance of a program, each after those that it refers to. */
export function collectInstances({ root }: Program, collector: Collector, inputs?: Record<string, Json>): void {
  // Plans hold no outputs, and those of the root read every machine's.
  evaluateRoot({ ...root, outputs: [] }, collector, inputs);
}

/** `collectInstances`, as a list. */
export function evaluateProgram(program: Program, inputs?: Record<string, Json>): Instance[] {
  const found: Instance[] = [];
  collectInstances(program, { add: (instance) => found.push(instance) }, inputs);
  return found;
}
