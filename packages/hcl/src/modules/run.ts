import { evaluate } from "../evaluate/evaluate.ts";
import type { World } from "../evaluate/scope.ts";
import { FileFunctions, type Setting } from "../functions/files.ts";
import type { Functions } from "../functions/function.ts";
import { PURE } from "../functions/index.ts";
import { LIMITS } from "../limits.ts";
import { overLimit, type Place } from "../place.ts";
import { parseExpression } from "../syntax/parse.ts";
import type { Expression } from "../syntax/tree.ts";
import { attempt, hide, reveal } from "../values/hidden.ts";
import { type Cause, checkWeight, Fault, Secret, Unknown, type Value, weightOf } from "../values/value.ts";
import { type Configuration, readConfiguration } from "./configuration.ts";

const MARKING: Functions = {
  sensitive: hide,
  nonsensitive: reveal,
  issensitive: (value) => (value instanceof Unknown ? value : value instanceof Secret),
  // Their results differ in every run.
  timestamp: () => new Unknown(),
  plantimestamp: () => new Unknown(),
  uuid: () => new Unknown(),
  bcrypt: () => new Unknown(),
};

/** The steps that a function takes for each byte of its arguments and result. Most take two. */
const EFFORT = new Map([
  ...["lookup", "length", "element", "templatefile", "templatestring"].map((name) => [name, 0] as const),
  ...["index", "contains", "keys", "values", "concat", "slice", "merge"].map((name) => [name, 1 / 32] as const),
]);

/** One evaluation of a repository: what all its modules share. */
export class Run implements World {
  readonly setting: Setting;
  readonly files: FileFunctions;
  private readonly configurations = new Map<string, Configuration | undefined>();
  /** Set once the default workspace has been assumed. */
  workspace: Cause | undefined;
  /** The expression that is being evaluated. */
  private place: Place | undefined;
  private steps = 0;
  private instances = 0;

  constructor(setting: Setting) {
    this.setting = setting;
    this.files = new FileFunctions(setting, this);
  }

  configuration(folder: string): Configuration | undefined {
    if (!this.configurations.has(folder))
      this.configurations.set(folder, readConfiguration(this.setting.repository, folder));
    return this.configurations.get(folder);
  }

  workspaceName(): string {
    const name = "terraform.workspace";
    const answer = this.setting.answers.get(name);
    if (answer === undefined && this.place) {
      const { source, offset } = this.place;
      this.workspace ??= { source, offset, kind: "variable", name, message: `${name} is taken to be default` };
    }
    return answer ?? "default";
  }

  spend(steps: number, place?: Place): void {
    this.place = place ?? this.place;
    this.steps += steps;
    if (this.steps > LIMITS.steps) throw overLimit("Working this out takes over 5,000,000 expressions");
  }

  addInstances(count: number, place: Place): void {
    this.instances += count;
    if (this.instances > LIMITS.instances) throw overLimit("With these there are over 20,000 instances", place);
  }

  call(name: string, args: Value[], place: Place): Value {
    const table = [PURE, MARKING].find((each) => Object.hasOwn(each, name));
    const run = table?.[name] ?? this.files.get(name, place);
    if (!run)
      return new Unknown([{ ...place, kind: "function", name, message: `Topoform does not work out ${name}()` }]);
    if (args.length < run.length) throw new Fault(`${name} needs more arguments`);
    const result = attempt(args, run);
    // The question would name the file, and `try(file(var.key), var.key)` gives it a key for a name.
    if (!table && args[0] instanceof Secret && result instanceof Unknown) return new Unknown();
    const size = (value: Value): number => weightOf(value) / (typeof value === "string" ? 16 : 1);
    const work = [result, ...args].reduce<number>((sum, value) => sum + size(value), 0);
    checkWeight(weightOf(result));
    this.spend((name.startsWith("regex") || name === "replace" ? 200 : 50) + work * (EFFORT.get(name) ?? 2));
    return result;
  }

  /** The value of an expression that may name nothing. */
  constant(expression: Expression): Value {
    return evaluate(expression, { world: this, lookup: () => undefined });
  }

  /** What the user has said of something that is not known, or else an unknown with that cause. */
  answered(cause: Cause): Value {
    const text = this.setting.answers.get(cause.name);
    if (text === undefined) return new Unknown([cause]);
    const value = /^\s*[[{]/.test(text) ? this.constant(parseExpression({ path: cause.name, text })) : text;
    return cause.secret ? hide(value) : value;
  }
}

/** Works a value out. One that fails is unknown, with the fault as its cause, so that the rest can still be read. */
export function settle(place: Place, compute: () => Value): Value {
  try {
    return compute();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { source, offset } = error.place ?? place;
    return new Unknown([{ source, offset, kind: "fault", name: "", message: error.message }]);
  }
}

/** Works each named thing out once. */
export function memo<T>(compute: (name: string) => T): (name: string) => T {
  const known = new Map<string, T>();
  const open = new Set<string>();
  return (name) => {
    if (known.has(name)) return known.get(name) as T;
    if (open.has(name)) throw new Fault(`${name} depends on itself`);
    open.add(name);
    try {
      known.set(name, compute(name));
    } finally {
      open.delete(name);
    }
    return known.get(name) as T;
  };
}
