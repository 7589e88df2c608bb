import type { Existing, Json } from "@topoform/model";
import type { SubjectKind } from "../plan/plan.ts";
import type { Expr } from "./expression.ts";
import type { Provider, SchemaNode } from "./schema.ts";
import type { Type } from "./types.ts";

/** The thing of the design that a resource or call stands for. Resources inherit their call's. */
export interface About {
  kind: SubjectKind;
  /** Its key or machine id. By default, the instance's key. */
  key?: string;
  /** The same by instance key, where the two differ. */
  keys?: ReadonlyMap<string, string>;
}

export interface Variable {
  name: string;
  type: Type;
  description: string;
  /** Absent on a required variable. */
  default?: Json;
  /** Root variables: a value to show in the example settings. */
  example?: Json;
}

export interface Output {
  name: string;
  value: Expr;
  description: string;
}

interface Commented {
  name: string;
  /** Plain text, possibly the user's, on any number of lines. */
  comment?: string;
  /** Root statements: the file's name without extension, if not the main one. */
  file?: string;
}

export interface Local extends Commented {
  statement: "local";
  value: Expr;
}

/** Something that must be true, or the plan is refused with the message. */
export interface Check {
  condition: Expr;
  message: Expr;
  /** OpenTofu only: it reads `self`. */
  isPostcondition?: true;
}

export interface Resource extends Commented {
  statement: "resource";
  mode: "managed" | "data";
  /** Null for one that OpenTofu itself provides. */
  provider: Provider | null;
  type: string;
  schema: SchemaNode;
  /** A map whose keys are known. */
  forEach: Expr | null;
  /** Shaped as the schema says, with a block of at most one item as an object. */
  args: [string, Expr][];
  /** Resources and calls. */
  dependsOn: Expr[];
  /** Dotted paths, with a position after a repeated block only (`disk.0.size`), whose edits never reach it; or `*`. */
  ignore: string[];
  /** Those of `ignore` that the design asks for. The apply then leaves them be, whatever editing them would cost. */
  leftAlone?: string[];
  /** It is made anew when one of these values changes. The names say what they are. */
  replaceWhen: [string, Expr][];
  /** It is made anew when any argument changes: the provider is never asked to update it. */
  immutable: boolean;
  /**
   * An argument that the provider cannot update, if the resource must go before those that its triggers read. Pulumi
   * deletes a dependent first only where such an argument depends on what is replaced.
   */
  anchor?: string;
  /**
   * An ignored argument that the provider stores as a hash. Pulumi would hash that again and replace the resource at
   * every update, so there a stash holds the first value instead, until a trigger or `until` changes.
   */
  hashed?: { argument: string; until: Expr };
  /** Checked before it is planned. */
  requires: Check[];
  /** Its `path` names a file where the apply runs, which holds a secret. */
  hasPrivateFile?: boolean;
  /**
   * Set on a sentinel, which exists only to be found again: a plan that would make it a second time is refused with these
   * words. Only OpenTofu needs one, since it drops what it cannot find from the state.
   */
  sentinel?: string;
  /** A known boolean: the apply refuses to destroy it. */
  protect: Expr | null;
  /** Nothing could make it again, so a plan that would replace it is refused. Unlike `protect`, this adds no guard. */
  irreplaceable?: true;
  /** What its guard is named after, if not its key or name. */
  protectAs?: Expr;
  /** In the root module: its provider's alias, where that is not the default configuration. */
  alias?: string | null;
  /** It exists already. Only a resource of the root module without instances can be taken over. */
  adopts?: Existing;
  /** Its earlier names, oldest first. */
  formerly: string[];
  /** The earlier keys of its instances, oldest first. */
  formerKeys: ReadonlyMap<string, string[]>;
  about: About | null;
}

export interface Call extends Commented {
  statement: "call";
  module: Module;
  /** A map from key to row: a literal table. */
  forEach: Expr | null;
  /** In the order of the module's variables, without those left at their default. */
  args: [string, Expr][];
  /** Provider name to alias, where it is not the default configuration. */
  providers: Record<string, string>;
  dependsOn: Expr[];
  formerly: string[];
  about: About | null;
}

export type Statement = Local | Resource | Call;

export interface Module {
  name: string;
  /** The name of the module that it is a copy of. A call may move between the two without moving a resource. */
  copyOf?: string;
  description: string;
  variables: Variable[];
  /** Each refers only to earlier ones. Only the root has calls. */
  body: Statement[];
  outputs: Output[];
}

export interface ProviderConfiguration {
  provider: Provider;
  alias: string | null;
  args: [string, Expr][];
  comment?: string;
}

/** The commands of the tool that a README is written for. */
export interface Tool {
  name: "OpenTofu" | "Pulumi";
  apply: string;
  destroy: string;
  /** Prints a string output as it is, secret or not. */
  output(name: string): string;
  /** An input's name as this tool spells it. */
  input(name: string): string;
}

/** What platforms and clusters add to an export's README, as Markdown. */
export interface Guide {
  /** Items of "What it needs". */
  needs: string[];
  sections: { title: string; body: (tool: Tool) => string }[];
}

/** Provider resources in modules, in no output language. */
export interface Program {
  name: string;
  description: string | null;
  root: Module;
  modules: Module[];
  configurations: ProviderConfiguration[];
  /** Addresses in a user's old state that are forgotten, and not destroyed. */
  release: string[];
  guide: Guide;
}

/** A resource's type without its provider's name and filler. */
export function shortType({ provider, type }: Pick<Resource, "provider" | "type">): string {
  const own = type.slice(type.indexOf("_") + 1);
  return provider?.filler ? own.replace(provider.filler, "") : own;
}

/** Every expression that a statement holds. */
export function expressionsOf(statement: Statement): Expr[] {
  if (statement.statement === "local") return [statement.value];
  const own =
    statement.statement === "resource"
      ? [
          statement.protect,
          (statement.protect && statement.protectAs) ?? null,
          statement.hashed?.until ?? null,
          ...statement.replaceWhen.map(([, e]) => e),
          ...statement.requires.flatMap(({ condition, message }) => [condition, message]),
        ]
      : [];
  return [statement.forEach, ...statement.args.map((entry) => entry[1]), ...statement.dependsOn, ...own].filter(
    (e) => e !== null,
  );
}

/** Every expression of a module's statements and outputs. */
export function expressionsIn({ body, outputs }: Module): Expr[] {
  return [...body.flatMap(expressionsOf), ...outputs.map(({ value }) => value)];
}

/** A local or resource with each of its expressions changed. */
export function mapExpressions(statement: Resource, change: (e: Expr) => Expr): Resource;
export function mapExpressions(statement: Statement, change: (e: Expr) => Expr): Statement;
export function mapExpressions(statement: Statement, change: (e: Expr) => Expr): Statement {
  if (statement.statement !== "resource")
    return statement.statement === "local" ? { ...statement, value: change(statement.value) } : statement;
  const each = (entries: [string, Expr][]) => entries.map(([name, e]): [string, Expr] => [name, change(e)]);
  const { forEach, protect, protectAs, hashed } = statement;
  return {
    ...statement,
    forEach: forEach && change(forEach),
    args: each(statement.args),
    dependsOn: statement.dependsOn.map(change),
    replaceWhen: each(statement.replaceWhen),
    requires: statement.requires.map((check) => ({
      ...check,
      condition: change(check.condition),
      message: change(check.message),
    })),
    protect: protect && change(protect),
    protectAs: protectAs && change(protectAs),
    hashed: hashed && { ...hashed, until: change(hashed.until) },
  };
}

/** The providers that the modules' own resources use, in order of first use. */
export function providersOf(modules: Module[]): Provider[] {
  const resources = modules.flatMap((module) => module.body).filter((statement) => statement.statement === "resource");
  return [...new Set(resources.map((resource) => resource.provider).filter((provider) => provider !== null))];
}
