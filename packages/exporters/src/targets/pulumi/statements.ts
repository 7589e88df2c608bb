import { type Expr, someExpr } from "../../program/expression.ts";
import {
  type Call,
  expressionsOf,
  type Local,
  type Module,
  type ProviderConfiguration,
  type Resource,
  type Statement,
} from "../../program/program.ts";
import { attributeName, camelCase, memberName, nounOf } from "../../program/pulumi/names.ts";
import { callIdentity, type ResourceOptions, resourceOptions } from "../../program/pulumi/options.ts";
import { configurationsFor, type Project } from "../../program/pulumi/project.ts";
import { conditionOf, keyOf, localValue } from "../../program/pulumi/references.ts";
import type { Type } from "../../program/types.ts";
import { isNullLiteral } from "../../program/values.ts";
import { assuming, type Context, identifierOf, inFunction, using } from "./context.ts";
import { print, printFor } from "./expressions.ts";
import type { Block } from "./layout.ts";
import { aliases, dependsOn, lifecycle, logicalName, valueList, withNamedTriggers } from "./options.ts";
import { present } from "./references.ts";
import { comment, member, objectLiteral, reworded } from "./syntax.ts";
import type { TypeWriter } from "./types.ts";

/** What every file of a project shares. */
export interface PrintedProject extends Project {
  /** The names of the SDKs and helpers, which nothing may shadow. */
  reserved: string[];
  /** The class of each module. */
  classes: ReadonlyMap<Module, string>;
}

/** What a statement needs to know of the module around it. */
export interface Surroundings {
  project: PrintedProject;
  /** The identifier of each provider's configuration. Only the stack has any. */
  providers: ReadonlyMap<ProviderConfiguration, string>;
  /** Whether any code refers to the statement. */
  isUsed(statement: Statement): boolean;
}

/** One statement with its comment, as one or two declarations. */
export function printStatement(statement: Statement, context: Context, around: Surroundings, types: TypeWriter): Block {
  const head = around.isUsed(statement) ? `const ${identifierOf(statement, context)} = ` : "";
  const note = comment(context.names.isRoot ? statement.comment : reworded(statement.comment));
  if (statement.statement === "local") return { source: note + printLocal(statement, context, types) };
  if (statement.statement === "resource") return { source: note + printResource(statement, head, context, around) };
  const { source, loop } = printCall(statement, head, context, around);
  return { source: note + source, loop: loop && { ...loop, note } };
}

function printLocal(local: Local, context: Context, types: TypeWriter): string {
  const { value } = local;
  const to = context.names.destinations.get(keyOf(local));
  const indexed = context.names.indexed.has(keyOf(local)) && value.kind !== "for";
  const type = !to && (indexed || needsType(value)) ? `: ${types.write(value.type)}` : "";
  return `const ${identifierOf(local, context)}${type} = ${print(value, context, to)};`;
}

/** Whether TypeScript would infer a type that lacks fields: a literal table whose rows differ in which they have. */
function needsType(value: Expr): boolean {
  const hasOptional = (type: Type): boolean =>
    "of" in type
      ? hasOptional(type.of)
      : type.kind === "object" && Object.values(type.fields).some((field) => field.optional || hasOptional(field.type));
  return (value.kind === "record" || value.kind === "list") && hasOptional(value.type);
}

/** The declarations that must come first, and the expression that makes one instance. */
type Made = [before: string, created: string];

/** The context inside the loop over a statement's instances, and the identifiers of a row and its key. */
export function inLoop(statement: Resource | Call, instances: Expr, context: Context): [Context, string[]] {
  const isCall = statement.statement === "call";
  const rowName = isCall ? (statement.about?.kind ?? "row") : itemName(instances, statement, context);
  return inFunction(context, [
    ["each.value", [rowName, "item"]],
    ["each.key", [isCall && statement.about?.kind === "machine" ? "index" : "key", "item_key"]],
  ]);
}

export function usesEach(statement: Statement, part: "key" | "value"): boolean {
  return expressionsOf(statement).some((e) => someExpr(e, (each) => each.kind === "each" && each.part === part));
}

/** Makes an instance for each entry of a map. A literal table gets a name of its own, above. */
function repeated(
  statement: Resource | Call,
  head: string,
  instances: Expr,
  context: Context,
  [row, key]: string[],
  [before, created]: Made,
) {
  const usesRow = usesEach(statement, "value");
  const isNamed = statement.statement === "call" || statement.mode === "managed" || usesEach(statement, "key");
  const parameters = isNamed ? `${usesRow ? row : "_"}, ${key}` : usesRow ? row : "";
  const each = (source: string): string => {
    if (head === "") {
      const withKey = usesRow ? `[${key}, ${row}] of Object.entries` : `${key} of Object.keys`;
      const loop = isNamed ? withKey : `${row} of Object.values`;
      return `for (const ${loop}(${source})) {\n${before}${created};\n}`;
    }
    const body = before ? `{\n${before}return ${created};\n}` : created;
    return `${head}${using(context, "mapValues")}(${source}, (${parameters}) => ${body});`;
  };
  if (instances.kind !== "record") return { source: each(present(instances, context, print)) };
  const table = context.names.identifiers.take(`${identifierOf(statement, context)}_table`);
  const rows = instances.entries.map(([name, row]) => [name, printRow(row, context)] as const);
  const members = rows.map(([name, row]) => member(name, typeof row === "string" ? row : objectLiteral(row)));
  return {
    source: `const ${table} = ${objectLiteral(members, true)};\n${each(table)}`,
    parts: { table, rows, parameters },
  };
}

/** A row's value, or else its cells, which are spelt for the places where their columns are used. */
function printRow(row: Expr, context: Context): string | string[] {
  if (row.kind !== "record" || row.type.kind !== "object") return print(row, context);
  return row.entries.map(([name, value]) => {
    const to = context.names.destinations.get(`column ${name}`);
    // A document that is not given is undefined, though a null inside one is null.
    return member(camelCase(name), print(value, context, isNullLiteral(value) && to?.type?.nullable ? {} : to));
  });
}

function itemName(instances: Expr, resource: Resource, context: Context): string {
  if (instances.kind === "for") return instances.valueName;
  const value = localValue(instances, context.names);
  if (value) return itemName(value, resource, context);
  const element = "of" in instances.type ? instances.type.of : undefined;
  const name = element?.kind === "object" ? element.name : undefined;
  return name?.replace(/^./, (first) => first.toLowerCase()) ?? nounOf(resource);
}

export function providersFor(
  statement: Resource | Call,
  context: Context,
  { project, providers }: Surroundings,
): string[] {
  return configurationsFor(statement, project)
    .flatMap((each) => providers.get(each) ?? [])
    .map((each) => using(context, each));
}

function printCall(call: Call, head: string, outer: Context, around: Surroundings) {
  const [context, bound] = call.forEach ? inLoop(call, call.forEach, outer) : [outer, []];
  const identity = callIdentity(call);
  const declared = new Map(call.module.variables.map(({ name, type }) => [name, type]));
  const args = call.args.map(([name, value]) =>
    member(camelCase(name), print(value, context, { type: declared.get(name) })),
  );
  const providers = providersFor(call, context, around);
  const options = [
    providers.length > 0 ? `providers: [${providers.join(", ")}]` : null,
    dependsOn(call.dependsOn, context),
    aliases(identity.aliases, context),
  ].filter((option) => option !== null);
  const className = using(context, around.project.classes.get(call.module) ?? "");
  const name = logicalName(identity.name, context);
  const created = `new ${className}(${name}, ${objectLiteral(args)}${options.length > 0 ? `, ${objectLiteral(options)}` : ""})`;
  if (!call.forEach) return { source: `${head}${created};` };
  const { source, parts } = repeated(call, head, call.forEach, outer, bound, ["", created]);
  return { source, loop: parts && { ...parts, head, className, name, args, options } };
}

const WHY_STASH =
  "A stash holds the first value here: the provider stores a hash, which ignoreChanges would take for a change.";
const WHY_SETTINGS = "The provider cannot update this safely, so any change makes it anew.";

/** A resource's arguments, after the declaration of its stash if it has one. */
function printArguments(resource: Resource, { stash, anchor }: ResourceOptions, context: Context): Made {
  let before = "";
  const members = resource.args.map(([name, value]) => {
    let source = printFor(value, context, { node: resource.schema.fields.get(name) });
    if (name === stash?.argument) {
      const first = context.names.identifiers.take(`first_${name}`);
      const options = `{ parent: this, replacementTrigger: ${valueList(stash.triggers, context)} }`;
      before = `${comment(WHY_STASH)}const ${first} = new ${using(context, "pulumi")}.Stash(${logicalName(stash.name, context)}, { input: { text: ${source} } }, ${options});\n`;
      source = `${first}.output.apply((first: { text: string }) => first.text)`;
    }
    if (name === anchor?.argument)
      source = `${using(context, "tiedTo")}(${valueList(anchor.values, context)}, ${source})`;
    return member(attributeName(resource, name), source);
  });
  return [before, objectLiteral(members)];
}

function printInstance(resource: Resource, sdk: string, context: Context, around: Surroundings): Made {
  const { names, bound } = context;
  const [triggers, options] = withNamedTriggers(resourceOptions(resource, names, around.project), context);
  const [stash, args] = printArguments(resource, options, context);
  const placement = [
    !names.isRoot && "parent: this",
    ...providersFor(resource, context, around).map((provider) => member("provider", provider)),
    dependsOn(resource.dependsOn, context, options.dependsOnSourcesOf),
  ];
  if (resource.mode === "data") {
    return ["", `${sdk}(${args}${placement.some(Boolean) ? `, ${objectLiteral(placement)}` : ""})`];
  }
  const wanted = bound.has("each.key") ? "settings" : `${identifierOf(resource, context)}_settings`;
  const settings = options.triggersOnArguments ? names.identifiers.find([wanted], new Set(bound.values())) : null;
  const all = [
    ...placement,
    ...lifecycle(options, settings, context),
    aliases(options.aliases, context, options.instanceAliases),
  ];
  const made = `new ${sdk}(${logicalName(options.name, context)}, ${settings ?? args}, ${objectLiteral(all)})`;
  const checks = resource.requires.map(
    ({ condition, message }) =>
      `${using(context, "precondition")}(${print(condition, context)}, ${print(message, context)});\n`,
  );
  return [
    checks.join("") +
      triggers +
      stash +
      (settings ? `const ${settings}: ${sdk}Args = ${args};\n${comment(WHY_SETTINGS)}` : ""),
    resource.hasPrivateFile ? `${using(context, "keepPrivate")}(${made})` : made,
  ];
}

function printResource(resource: Resource, head: string, context: Context, around: Surroundings): string {
  const sdk = `${using(context, resource.provider?.name ?? "")}.${memberName(resource)}`;
  const condition = conditionOf(resource);
  if (resource.forEach && condition === null) {
    const [inner, bound] = inLoop(resource, resource.forEach, context);
    return repeated(resource, head, resource.forEach, context, bound, printInstance(resource, sdk, inner, around))
      .source;
  }
  const always = condition === null || condition === true;
  const [before, created] = printInstance(resource, sdk, always ? context : assuming(context, condition, true), around);
  if (always) return `${before}${head}${created};`;
  const test = print(condition, context);
  if (head === "") return `if (${test}) {\n${before}${created};\n}`;
  if (before === "") return `${head}${test} ? ${created} : undefined;`;
  const identifier = identifierOf(resource, context);
  return `let ${identifier}: ${sdk} | undefined;\nif (${test}) {\n${before}${identifier} = ${created};\n}`;
}
