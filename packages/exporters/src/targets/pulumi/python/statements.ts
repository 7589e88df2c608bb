import { type Expr, someExpr } from "../../../program/expression.ts";
import type { Call, Local, Resource, Statement } from "../../../program/program.ts";
import { attributeName, memberName } from "../../../program/pulumi/names.ts";
import { callIdentity, type ResourceOptions, resourceOptions } from "../../../program/pulumi/options.ts";
import { conditionOf, holdsInput, keyOf } from "../../../program/pulumi/references.ts";
import type { SchemaNode } from "../../../program/schema.ts";
import { isNullLiteral } from "../../../program/values.ts";
import { assuming, type Context, identifierOf, using } from "../context.ts";
import { inLoop, providersFor, type Surroundings, usesEach } from "../statements.ts";
import { forClause, print, printDeclared, printFor } from "./expressions.ts";
import { indented } from "./layout.ts";
import { aliases, dependsOn, lifecycle, logicalName, opts, replacementTrigger, valueList } from "./options.ts";
import { present } from "./references.ts";
import { call, comment, inPythonTerms, pythonName, quoted } from "./syntax.ts";
import type { TypeWriter } from "./types.ts";

/** One statement of the program, with its comment, as statements of Python. */
export function printStatement(
  statement: Statement,
  context: Context,
  around: Surroundings,
  types: TypeWriter,
): string[] {
  const note = comment(context.names.isRoot ? statement.comment : inPythonTerms(statement.comment));
  if (statement.statement === "local") return [...note, printLocal(statement, context, types)];
  return [
    ...note,
    ...(statement.statement === "call"
      ? printCall(statement, context, around)
      : printResource(statement, context, around)),
  ];
}

function printLocal(local: Local, context: Context, types: TypeWriter): string {
  const { value } = local;
  // A type checker takes a literal of mixed values for one of `object`s.
  const isMixed = (e: Expr): boolean =>
    e.kind === "record" || e.kind === "list" || (e.kind === "function" && /merge|concat/.test(e.name));
  const needsType = !["string", "number", "bool"].includes(value.type.kind) && someExpr(value, isMixed);
  const source = printFor(value, context, context.names.destinations.get(keyOf(local)) ?? {});
  return `${identifierOf(local, context)}${needsType ? `: ${types.value(value.type)}` : ""} = ${source}`;
}

/** The statements that must come first, and the expression that makes one instance. */
type Made = [before: string[], created: string];

/** The map of a statement's instances. A literal table gets a name of its own, above. */
function instancesOf(statement: Resource | Call, instances: Expr, context: Context): Made {
  if (instances.kind !== "record") return [[], present(instances, context, print)];
  const table = context.names.identifiers.take(`${identifierOf(statement, context)}_table`);
  const rows = instances.entries.map(([key, row]) => {
    if (row.kind !== "record" || row.type.kind !== "object") return `${quoted(key)}: ${print(row, context)}`;
    // Cells are spelt for the places where their columns are used.
    const cells = row.entries
      .filter(([, value]) => !isNullLiteral(value))
      .map(
        ([name, value]) =>
          `${quoted(pythonName(name))}: ${print(value, context, context.names.destinations.get(`column ${name}`))}`,
      );
    return `${quoted(key)}: {${cells.join(", ")}}`;
  });
  return [[`${table}: dict[str, ${using(context, "Any")}] = {\n${rows.join(", ")}}`], table];
}

function printCall(statement: Call, outer: Context, around: Surroundings): string[] {
  const [context, [row = "", key = ""]] = statement.forEach ? inLoop(statement, statement.forEach, outer) : [outer, []];
  const identity = callIdentity(statement);
  const declared = new Map(statement.module.variables.map((variable) => [variable.name, variable]));
  const args = statement.args.map(
    ([name, value]) => `${pythonName(name)}=${printDeclared(value, context, declared.get(name))}`,
  );
  const providers = providersFor(statement, context, around);
  const options = [
    providers.length > 0 && `providers=[${providers.join(", ")}]`,
    dependsOn(statement.dependsOn, context),
    aliases(identity.aliases, context),
  ];
  const className = using(context, around.project.classes.get(statement.module) ?? "");
  const created = call(className, [logicalName(identity.name, context), ...args, opts(options, context)]);
  const identifier = identifierOf(statement, context);
  if (!statement.forEach) return [around.isUsed(statement) ? `${identifier} = ${created}` : created];
  const [table, source] = instancesOf(statement, statement.forEach, outer);
  return [
    ...table,
    `${identifier} = {${key}: ${created} ${forClause(source, false, key, usesEach(statement, "value") && row)}}`,
  ];
}

function hasLongNames({ fields }: SchemaNode): boolean {
  return [...fields].some(([name, node]) => name.includes("_") || node.collection !== null || hasLongNames(node));
}

/** An argument of a resource, or else of a look-up or a provider. */
export function printArgument(
  value: Expr,
  node: SchemaNode | undefined,
  context: Context,
  isResource: boolean,
): string {
  const source = printFor(value, context, { node });
  if (!isResource && node && hasLongNames(node)) return `${using(context, "camel_keys")}(${source})`;
  if (!isResource && value.kind === "list" && holdsInput(value)) {
    return `${using(context, "pulumi")}.Output.all(${source.slice(1, -1)})`;
  }
  // An SDK has one class for what a resource reports and another for what it takes, though it takes both.
  return value.type.kind === "provider" ? `${using(context, "cast")}(${using(context, "Any")}, ${source})` : source;
}

const WHY_STASH =
  "A stash holds the first value here: the provider stores a hash, which ignore_changes would take for a change.";
const WHY_SETTINGS = "The provider cannot update this safely, so any change makes it anew.";

type Argument = [name: string, source: string];

/** A resource's arguments, after the making of its stash if it has one. */
function printArguments(
  resource: Resource,
  { stash, anchor }: ResourceOptions,
  context: Context,
): [string[], Argument[]] {
  const before: string[] = [];
  const args = resource.args.map(([name, value]): Argument => {
    let source = printArgument(value, resource.schema.fields.get(name), context, resource.mode === "managed");
    if (name === stash?.argument) {
      const first = context.names.identifiers.take(`first_${name}`);
      const options = opts(["parent=self", replacementTrigger(valueList(stash.triggers, context), context)], context);
      const made = call("pulumi.Stash", [logicalName(stash.name, context), `input={"text": ${source}}`, options]);
      before.push(...comment(WHY_STASH), `${first} = ${made}`);
      source = `${first}.output.apply(lambda first: first.get("text"))`;
    }
    if (name === anchor?.argument)
      source = call(using(context, "tied_to"), [valueList(anchor.values, context), source]);
    return [pythonName(attributeName(resource, name)), source];
  });
  return [before, args];
}

function printInstance(resource: Resource, sdk: string, context: Context, around: Surroundings): Made {
  const { names } = context;
  const options = resourceOptions(resource, names, around.project);
  const [stash, entries] = printArguments(resource, options, context);
  const args = entries.map((entry) => entry.join("="));
  const placement = [
    !names.isRoot && "parent=self",
    ...providersFor(resource, context, around).map((provider) => `provider=${provider}`),
    dependsOn(resource.dependsOn, context, options.dependsOnSourcesOf),
  ];
  if (resource.mode === "data") return [[], call(sdk, [...args, opts(placement, context, "InvokeOutputOptions")])];
  const settings = options.triggersOnArguments
    ? names.identifiers.take(`${identifierOf(resource, context)}_settings`)
    : null;
  const all = [
    ...placement,
    ...lifecycle(options, settings, context),
    aliases(options.aliases, context, options.instanceAliases),
  ];
  const checks = resource.requires.map(({ condition, message }) =>
    call(using(context, "precondition"), [printFor(condition, context, {}), print(message, context)]),
  );
  const made = (given: string[]) => call(sdk, [logicalName(options.name, context), ...given, opts(all, context)]);
  if (!settings) return [[...checks, ...stash], made(args)];
  const members = entries.map(([name, source]) => `${quoted(name)}: ${source}`).join(", ");
  const declaration = `${settings}: dict[str, ${using(context, "Any")}] = {${members}}`;
  return [[...checks, ...stash, declaration, ...comment(WHY_SETTINGS)], made([`**${settings}`])];
}

function printResource(resource: Resource, outer: Context, around: Surroundings): string[] {
  const member = memberName(resource);
  const sdk = `${using(outer, resource.provider?.name ?? "")}.${resource.mode === "data" ? pythonName(member) : member}`;
  const identifier = identifierOf(resource, outer);
  const isKept = around.isUsed(resource) || resource.hasPrivateFile === true;
  const making = (target: string, [before, created]: Made): string[] => [
    ...before,
    isKept ? `${target} = ${created}` : created,
    ...(resource.hasPrivateFile ? [`${target}.path.apply(${using(outer, "keep_private")})`] : []),
  ];

  const condition = conditionOf(resource);
  if (!resource.forEach || condition === true) return making(identifier, printInstance(resource, sdk, outer, around));
  if (condition !== null) {
    const body = making(identifier, printInstance(resource, sdk, assuming(outer, condition, true), around));
    return [...(isKept ? [`${identifier} = None`] : []), `if ${print(condition, outer)}:`, ...indented(body)];
  }

  const isPlain =
    isKept && !resource.hasPrivateFile && !resource.immutable && !resource.hashed && resource.requires.length === 0;
  const [context, [row = "", key = ""]] = inLoop(resource, resource.forEach, outer);
  const usesRow = usesEach(resource, "value");
  // The variable of a for statement outlives it, and has one type in its whole function.
  if (!isPlain && usesRow) outer.names.identifiers.take(row);
  const made = printInstance(resource, sdk, context, around);
  const [table, source] = instancesOf(resource, resource.forEach, outer);
  const loop = forClause(source, false, key, usesRow && row);
  if (isPlain) return [...table, `${identifier} = {${key}: ${made[1]} ${loop}}`];
  const declaration = isKept ? [`${identifier}: dict[str, ${sdk}] = {}`] : [];
  return [...table, ...declaration, `${loop}:`, ...indented(making(`${identifier}[${key}]`, made))];
}
