import { providerArguments } from "./arguments.ts";
import { type Expr, make, someExpr, type Value, type Values, walk } from "./expression.ts";
import {
  type About,
  expressionsOf,
  type Module,
  type Output,
  type Resource,
  type Statement,
  type Variable,
} from "./program.ts";
import type { DataSourceType, Provider, ResourceType } from "./schema.ts";
import { holdsSecret, t } from "./types.ts";
import { isEmptyLiteral, isNullLiteral, lift, map, NULL, requireKnown } from "./values.ts";

export interface Placement {
  comment?: string;
  file?: string;
}

/** One instance of a repeated resource. */
export interface Each {
  key: Expr;
  value: Expr;
}

type PerInstance<T> = T | ((each: Each) => T);

/** See `Resource` for the meaning of each. */
export interface ResourceOptions extends Placement {
  /** A map. If it folds to empty, the resource is left out. */
  forEach?: Expr;
  /** A known condition for a resource that some calls of its module lack. Its one instance is keyed `"this"`. */
  onlyIf?: Value;
  args: PerInstance<Values>;
  dependsOn?: Expr[];
  ignore?: string[];
  replaceWhen?: PerInstance<Values>;
  anchor?: string;
  hashed?: Resource["hashed"];
  immutable?: boolean;
  requires?: (each: Each) => { condition: Value; message: Value }[];
  hasPrivateFile?: boolean;
  sentinel?: string;
  protect?: (each: Each) => Value;
  /** The disk that its protection is for, where that disk is a resource of its own in other designs. */
  protectAs?: Expr;
  alias?: string | null;
  adopts?: Resource["adopts"];
  irreplaceable?: true;
  formerly?: string[];
  /** The items that the instances stand for, with their earlier keys. */
  renamed?: readonly { key: string; formerly: readonly string[] }[];
  about?: About;
}

/** The earlier names of each item, without those that are in use again or that an earlier item claims. */
export function usableFormerNames(
  items: readonly { key: string; formerly: readonly string[] }[],
): Map<string, string[]> {
  const taken = new Set(items.map((item) => item.key));
  const claim = (name: string): boolean => !taken.has(name) && Boolean(taken.add(name));
  const names = items.map((item): [string, string[]] => [item.key, item.formerly.filter(claim)]);
  return new Map(names.filter(([, formerly]) => formerly.length > 0));
}

/** The key of what an expression refers to, or null if it is no reference. */
export function referenceKey(e: Expr): string | null {
  if (e.kind === "resource") return `${e.mode} ${e.resourceType}.${e.name}`;
  return e.kind === "variable" || e.kind === "local" || e.kind === "module" ? `${e.kind} ${e.name}` : null;
}

/** The key by which references find a statement. */
export function statementKey(statement: Statement): string {
  if (statement.statement === "resource") return `${statement.mode} ${statement.type}.${statement.name}`;
  return `${statement.statement === "call" ? "module" : "local"} ${statement.name}`;
}

export function referenceTo(resource: Resource): Expr {
  const instance = { kind: "provider", schema: resource.schema } as const;
  const shape = { kind: "resource", mode: resource.mode, resourceType: resource.type, name: resource.name } as const;
  return make(shape, resource.forEach ? t.map(instance) : instance);
}

export function variableKey({ name }: Variable): string {
  return `variable ${name}`;
}

/** Drops the locals, data sources and variables that nothing uses. `alsoUsed` are expressions outside the module. */
export function pruned(module: Module, alsoUsed: Expr[] = []): Module {
  const passive = module.body.filter(
    (each) => each.statement === "local" || (each.statement === "resource" && each.mode === "data"),
  );
  const unused = new Set([...passive.map(statementKey), ...module.variables.map(variableKey)]);
  const use = (e: Expr): void => walk(e, (part) => unused.delete(referenceKey(part) ?? ""));
  [...alsoUsed, ...module.outputs.map((output) => output.value)].forEach(use);
  const body = module.body.toReversed().filter((statement) => {
    if (unused.has(statementKey(statement))) return false;
    if (unused.size > 0) expressionsOf(statement).forEach(use);
    return true;
  });
  const variables = module.variables.filter((variable) => !unused.has(variableKey(variable)));
  return { ...module, body: body.reverse(), variables };
}

/** Collects the statements of one module. Each method returns a reference to what it declared. */
export class Scope {
  protected readonly variables: Variable[] = [];
  protected readonly body: Statement[] = [];
  protected readonly outputs: Output[] = [];
  private readonly declared = new Map<string, Statement>();

  protected add(statement: Statement): void {
    const key = statementKey(statement);
    if (this.declared.has(key)) throw new Error(`${key} is declared twice`);
    this.declared.set(key, statement);
    this.body.push(statement);
  }

  /** Names a value. Asking again for the same name gives the first. Null and empty values need no name. */
  local(name: string, value: Value, placement: Placement = {}): Expr {
    const first = this.declared.get(`local ${name}`);
    const e = first?.statement === "local" ? first.value : lift(value);
    if (isNullLiteral(e) || isEmptyLiteral(e)) return e;
    if (!first) this.add({ statement: "local", name, value: e, ...placement });
    return make({ kind: "local", name }, e.type);
  }

  valueOfLocal(name: string): Expr {
    const statement = this.declared.get(`local ${name}`);
    if (statement?.statement !== "local") throw new Error(`There is no local ${name}`);
    return statement.value;
  }

  /** Gives the resource, or with `forEach` or `onlyIf` a map of its instances. */
  resource<P extends Provider>(provider: P, type: ResourceType<P>, name: string, options: ResourceOptions): Expr {
    return this.declare("managed", provider, type, name, options);
  }

  /** A look-up of something that exists. It is left out if nothing reads it. */
  data<P extends Provider>(provider: P, type: DataSourceType<P>, name: string, options: ResourceOptions): Expr {
    return this.declare("data", provider, type, name, options);
  }

  output(name: string, value: Value, description: string): void {
    this.outputs.push({ name, value: lift(value), description });
  }

  private declare(
    mode: Resource["mode"],
    provider: Provider,
    type: string,
    name: string,
    options: ResourceOptions,
  ): Expr {
    const forEach = options.onlyIf === undefined ? options.forEach : optionalInstance(lift(options.onlyIf));
    const element = forEach && "of" in forEach.type ? forEach.type.of : null;
    if (forEach && (isEmptyLiteral(forEach) || element?.kind === "nothing")) return map([]);
    if (forEach) checkInstances(forEach, `The instances of ${type}.${name}`);
    const each: Each = element
      ? { key: make({ kind: "each", part: "key" }, t.string), value: make({ kind: "each", part: "value" }, element) }
      : { key: NULL, value: NULL };
    const perInstance = (given: PerInstance<Values>): Expr => lift(typeof given === "function" ? given(each) : given);
    const schema = provider.schema(mode === "data" ? `data.${type}` : type);
    const { comment, file, hasPrivateFile, sentinel, anchor, hashed, protectAs, alias, adopts } = options;
    const { ignore = [], immutable = false, formerly = [], renamed = [], about = null } = options;
    const triggers = perInstance(options.replaceWhen ?? {});
    const protect = requireKnown(lift(options.protect?.(each) ?? false), "Protection");
    const resource: Resource = {
      statement: "resource",
      mode,
      provider,
      type,
      name,
      schema,
      comment,
      file,
      forEach: forEach ?? null,
      args: providerArguments(perInstance(options.args), schema, type),
      dependsOn: dependencies(options.dependsOn),
      ignore,
      replaceWhen: triggers.kind === "record" ? triggers.entries : [],
      immutable,
      requires: (options.requires?.(each) ?? [])
        .map(({ condition, message }) => ({ condition: lift(condition), message: lift(message) }))
        .filter(({ condition }) => !(condition.kind === "literal" && condition.value === true)),
      hasPrivateFile,
      sentinel,
      anchor,
      hashed,
      protect: protect.kind === "literal" && !protect.value ? null : protect,
      protectAs,
      alias,
      adopts,
      irreplaceable: options.irreplaceable,
      formerly,
      formerKeys: usableFormerNames(renamed),
      about,
    };
    this.add(resource);
    return referenceTo(resource);
  }
}

function checkInstances(forEach: Expr, role: string): void {
  if (requireKnown(forEach, role).type.kind !== "map") throw new Error(`${role} must be a map`);
  // A test of a value is sensitive if any part of that value is, and OpenTofu refuses sensitive instances.
  if (someExpr(forEach, (e) => e.kind === "binary" && holdsSecret(e.left.type))) {
    throw new Error(`${role} must not depend on a value that holds a secret`);
  }
}

/** Keyed alike whether or not the condition folds, so the address is the same in every design. */
function optionalInstance(test: Expr): Expr {
  const [one, none] = [map([["this", true]]), map([])];
  if (test.kind === "literal") return test.value ? one : none;
  return make({ kind: "conditional", test: requireKnown(test, "A condition"), yes: one, no: none }, one.type);
}

/** Without the references that folded away. */
export function dependencies(references: Expr[] = []): Expr[] {
  return references.filter((e) => !isNullLiteral(e) && !isEmptyLiteral(e));
}
