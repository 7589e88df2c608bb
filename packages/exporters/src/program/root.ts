import type { Json, Problem } from "@topoform/model";
import { providerArguments } from "./arguments.ts";
import { type Expr, make, type Values } from "./expression.ts";
import type { About, Call, Guide, Module, Program, ProviderConfiguration, Statement } from "./program.ts";
import type { Provider } from "./schema.ts";
import { dependencies, type Placement, pruned, Scope, usableFormerNames } from "./scope.ts";
import { callArguments, factorRows, type Row } from "./table.ts";
import { flagged, type Type, t } from "./types.ts";
import { lift, map } from "./values.ts";

export interface CallOptions extends Placement {
  /** Provider name to alias. */
  providers?: Record<string, string>;
  dependsOn?: Expr[];
  /** Its earlier names, oldest first. */
  formerly?: string[];
  about?: About;
}

export interface InputOptions {
  /** Absent on a required input. */
  default?: Json;
  secret?: boolean;
  example?: Json;
}

function withUsableFormerNames(body: Statement[]): Statement[] {
  const calls = body.filter((statement) => statement.statement === "call");
  const usable = usableFormerNames(calls.map((call) => ({ key: call.name, formerly: call.formerly })));
  return body.map((each) => (each.statement === "call" ? { ...each, formerly: usable.get(each.name) ?? [] } : each));
}

function freeName(stem: string, taken: ReadonlySet<string>): string {
  let name = stem;
  for (let n = 2; taken.has(name); n++) name = `${stem}_${n}`;
  return name;
}

/** An object of a call's outputs, or a map of those. */
export function callReference({ name, module, forEach }: Pick<Call, "name" | "module" | "forEach">): Expr {
  const fields = Object.fromEntries(module.outputs.map((output) => [output.name, output.value.type]));
  const outputs = { ...t.object(fields), isCall: true } as const;
  return make({ kind: "module", name }, forEach ? t.map(outputs) : outputs);
}

/** Writes the root module of a program, and gathers what surrounds it. */
export class RootBuilder extends Scope {
  readonly guide: Guide = { needs: [], sections: [] };
  /** What only lowering can find, such as an `extra` that the provider lacks. An error blocks the export. */
  readonly problems: Problem[] = [];
  private readonly configurations: ProviderConfiguration[] = [];
  private readonly secretInputs = new Map<string, string>();

  /** An apply-time input. Asking again for the same name gives the first. */
  input(name: string, declared: Type, description: string, { secret, ...options }: InputOptions = {}): Expr {
    const first = this.variables.find((variable) => variable.name === name);
    const type = first?.type ?? flagged(declared, { secret, nullable: options.default === null });
    if (!first) this.variables.push({ name, type, description, ...options });
    return make({ kind: "variable", name }, type);
  }

  /** The input for a `<<secret:NAME>>`. Its name has no hyphens, which a shell cannot export, yet is its own. */
  secret(name: string): Expr {
    const taken = new Set(this.secretInputs.values());
    const input = this.secretInputs.get(name) ?? freeName(`secret_${name.replaceAll("-", "_")}`, taken);
    this.secretInputs.set(name, input);
    return this.input(input, t.string, `The secret that the design calls ${name}.`, { secret: true });
  }

  configure(provider: Provider, args: Values, options: { alias?: string; comment?: string } = {}): void {
    this.configurations.push({
      provider,
      alias: options.alias ?? null,
      args: providerArguments(lift(args), provider.schema("provider"), provider.name),
      comment: options.comment,
    });
  }

  /** Calls a module once, and gives an object of its outputs. */
  call(name: string, module: Module, args: Values, options: CallOptions = {}): Expr {
    return this.addCall(name, module, { forEach: null, args: callArguments(module, args) }, options);
  }

  /** Calls a module once per row, stating once what the rows share, and gives a map of the outputs. */
  callEach(name: string, module: Module, rows: Row[], options: CallOptions = {}): Expr {
    return rows.length === 0 ? map([]) : this.addCall(name, module, factorRows(module, rows), options);
  }

  build(name: string, description: string | null, release: string[] = []): Program {
    const body = withUsableFormerNames(this.body);
    const root = { name, description: description ?? "", variables: this.variables, body, outputs: this.outputs };
    const settings = this.configurations.flatMap((configuration) => configuration.args.map(([, value]) => value));
    const modules = new Set(body.flatMap((statement) => (statement.statement === "call" ? [statement.module] : [])));
    const { configurations, guide } = this;
    return { name, description, root: pruned(root, settings), modules: [...modules], configurations, release, guide };
  }

  private addCall(name: string, module: Module, inputs: Pick<Call, "forEach" | "args">, options: CallOptions): Expr {
    this.add({
      statement: "call",
      name,
      module,
      forEach: inputs.forEach,
      args: inputs.args,
      comment: options.comment,
      file: options.file,
      providers: options.providers ?? {},
      dependsOn: dependencies(options.dependsOn),
      formerly: options.formerly ?? [],
      about: options.about ?? null,
    });
    return callReference({ name, module, forEach: inputs.forEach });
  }
}
