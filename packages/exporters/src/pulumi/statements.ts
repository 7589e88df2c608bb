import { type Expr, someExpr } from "../program/expression.ts";
import {
  type Call,
  expressionsOf,
  type Local,
  providersOf,
  type Resource,
  type Statement,
} from "../program/program.ts";
import type { Type } from "../program/types.ts";
import { assuming, type Context, conditionOf, inFunction, keyOf, resourceOf, using } from "./context.ts";
import { print, printFor } from "./expressions.ts";
import { attributeName, camelCase, ignorePath, labelOf, memberName, nounOf } from "./naming.ts";
import { present } from "./references.ts";
import { comment, member, objectLiteral, type Piece, quoted, template } from "./syntax.ts";
import type { TypeWriter } from "./types.ts";

/** What a statement needs to know of the module around it. */
export interface Surroundings {
  /** True in a component, whose resources are its children and bear its name. */
  nested: boolean;
  /** The identifier of a provider's configuration, if the program has one. */
  provider(name: string, alias: string | null): string | undefined;
  /** The class that a call makes. */
  classOf(call: Call): string;
  /** Whether any code refers to the statement. */
  isUsed(statement: Statement): boolean;
  /** Resources with an instance whose key holds `::`, which would split a URN. */
  awkwardKeys: ReadonlySet<Resource>;
}

/** One statement with its comment, as one or two declarations. */
export function printStatement(
  statement: Statement,
  context: Context,
  around: Surroundings,
  types: TypeWriter,
): string {
  const identifier = context.names.statements.get(keyOf(statement))?.identifier ?? "";
  const head = around.isUsed(statement) ? `const ${identifier} = ` : "";
  const note = comment(statement.comment);
  if (statement.statement === "local") return note + printLocal(statement, identifier, context, types);
  if (statement.statement === "call") return note + printCall(statement, identifier, head, context, around);
  return note + printResource(statement, identifier, head, context, around);
}

function printLocal(local: Local, identifier: string, context: Context, types: TypeWriter): string {
  const { value } = local;
  const to = context.names.destinations.get(keyOf(local));
  const indexed = context.names.indexed.has(keyOf(local)) && value.kind !== "for";
  const type = !to && (indexed || needsType(value)) ? `: ${types.write(value.type)}` : "";
  return `const ${identifier}${type} = ${print(value, context, to)};`;
}

/** Whether TypeScript would infer a type that lacks fields: a literal table whose rows differ in which they have. */
function needsType(value: Expr): boolean {
  const hasOptional = (type: Type): boolean =>
    "of" in type
      ? hasOptional(type.of)
      : type.kind === "object" && Object.values(type.fields).some((field) => field.optional || hasOptional(field.type));
  return (value.kind === "record" || value.kind === "list") && hasOptional(value.type);
}

/** A logical name: the component's, the statement's and the instance's, joined by dots. */
function logicalName(parts: Piece[]): string {
  const pieces = parts.flatMap((part, at) => (at === 0 ? [part] : [".", part]));
  return pieces.every((piece) => typeof piece === "string") ? quoted(pieces.join("")) : template(pieces);
}

/** Runs `make` for each entry of a map, binding `each`. A literal table gets a name of its own, above. */
function repeated(
  statement: Resource | Call,
  [identifier, head]: [string, string],
  instances: Expr,
  context: Context,
  make: (context: Context, key: string) => string,
): string {
  const rowName = statement.statement === "call" ? (statement.about?.kind ?? "row") : itemName(instances, statement);
  const [inner, [row = "", key = ""]] = inFunction(context, [
    ["each.value", [rowName, "item"]],
    ["each.key", [statement.about?.kind === "machine" && statement.statement === "call" ? "index" : "key", "item_key"]],
  ]);
  const isValue = (e: Expr): boolean => e.kind === "each" && e.part === "value";
  const usesRow = expressionsOf(statement).some((e) => someExpr(e, isValue));
  const body = make(inner, key);
  const each = (source: string): string =>
    `${head}${using(context, "mapValues")}(${source}, (${usesRow ? row : "_"}, ${key}) => ${body});`;
  if (instances.kind !== "record") return each(present(instances, context, print));
  const table = context.names.identifiers.take(`${identifier}_table`);
  const rows = instances.entries.map(([name, cells]) => member(name, printRow(cells, context)));
  return `const ${table} = ${objectLiteral(rows, true)};\n${each(table)}`;
}

/** A row's cells are spelt for the places where their columns are used. */
function printRow(row: Expr, context: Context): string {
  if (row.kind !== "record" || row.type.kind !== "object") return print(row, context);
  const cell = ([name, value]: [string, Expr]): string =>
    member(camelCase(name), print(value, context, context.names.destinations.get(`column ${name}`)));
  return objectLiteral(row.entries.map(cell));
}

function itemName(instances: Expr, resource: Resource): string {
  if (instances.kind === "for") return instances.valueName;
  const element = "of" in instances.type ? instances.type.of : undefined;
  const name = element?.kind === "object" ? element.name : undefined;
  return name?.replace(/^./, (first) => first.toLowerCase()) ?? nounOf(resource.type);
}

function dependsOn(references: Expr[], context: Context): string | null {
  const parts = references.map((e) => {
    const condition = e.kind === "resource" ? conditionOf(resourceOf(e, context)) : null;
    const identifier = using(context, context.names.statements.get(keyOf(e))?.identifier ?? "");
    if (condition !== null) return condition === true ? identifier : `...(${identifier} ? [${identifier}] : [])`;
    return e.type.kind === "map" ? `...Object.values(${print(e, context)})` : print(e, context);
  });
  const only = parts.length === 1 ? /^\.\.\.(.*)$/s.exec(parts[0] ?? "")?.[1] : undefined;
  return parts.length === 0 ? null : `dependsOn: ${only ?? `[${parts.join(", ")}]`}`;
}

function aliasList(names: string[]): string {
  return `[${names.map((name) => `{ name: ${name} }`).join(", ")}]`;
}

function printCall(call: Call, identifier: string, head: string, context: Context, around: Surroundings): string {
  const make = (inner: Context, key?: string): string => {
    const named = (name: string): string => logicalName(key ? [name, { source: key }] : [name]);
    const declared = new Map(call.module.variables.map(({ name, type }) => [name, type]));
    const args = call.args.map(([name, value]) =>
      member(camelCase(name), print(value, inner, { type: declared.get(name) })),
    );
    const providers = providersOf([call.module]).flatMap(
      ({ name }) => around.provider(name, call.providers[name] ?? null) ?? [],
    );
    const options = [
      providers.length > 0 && `providers: [${providers.map((each) => using(inner, each)).join(", ")}]`,
      dependsOn(call.dependsOn, inner),
      // A component's children bear its name, and so inherit its aliases.
      call.formerly.length > 0 && `aliases: ${aliasList(call.formerly.map(named))}`,
    ];
    const parts = [named(call.name), objectLiteral(args), ...(options.some(Boolean) ? [objectLiteral(options)] : [])];
    return `new ${using(inner, around.classOf(call))}(${parts.join(", ")})`;
  };
  return call.forEach ? repeated(call, [identifier, head], call.forEach, context, make) : `${head}${make(context)};`;
}

function printResource(
  resource: Resource,
  identifier: string,
  head: string,
  context: Context,
  around: Surroundings,
): string {
  const sdk = `${using(context, resource.provider?.name ?? "")}.${memberName(resource)}`;
  /** The declarations that must come first, and the expression that makes one instance. */
  const make = (inner: Context, key?: string): [string, string] => {
    const args = objectLiteral(
      resource.args.map(([name, value]) =>
        member(attributeName(resource, name), printFor(value, inner, { node: resource.schema.fields.get(name) })),
      ),
    );
    const provider = around.nested ? undefined : around.provider(resource.provider?.name ?? "", null);
    const placement = [
      around.nested && "parent: this",
      provider ? member("provider", using(inner, provider)) : null,
      dependsOn(resource.dependsOn, inner),
    ];
    if (resource.mode === "data") {
      return ["", `${sdk}(${args}${placement.some(Boolean) ? `, ${objectLiteral(placement)}` : ""})`];
    }
    const settings = resource.immutable
      ? inner.names.identifiers.find([key ? "settings" : `${identifier}_settings`], new Set(inner.bound.values()))
      : null;
    const named = (label: string, instance: Piece | undefined): string => nameOf(resource, label, instance, around);
    const options = objectLiteral([
      ...placement,
      ...lifecycle(resource, settings, inner),
      aliases(resource, key, named),
    ]);
    const created = `new ${sdk}(${named(resource.name, key && { source: key })}, ${settings ?? args}, ${options})`;
    return [settings ? `const ${settings}: ${sdk}Args = ${args};\n${comment(IMMUTABLE)}` : "", created];
  };
  const inFunctionBody = ([before, created]: [string, string]): string =>
    before ? `{\n${before}return ${created};\n}` : created;

  const condition = conditionOf(resource);
  if (resource.forEach && condition === null) {
    return repeated(resource, [identifier, head], resource.forEach, context, (inner, key) =>
      inFunctionBody(make(inner, key)),
    );
  }
  const always = condition === null || condition === true;
  const [before, created] = make(always ? context : assuming(context, condition, true));
  if (always) return `${before}${head}${created};`;
  const test = print(condition, context);
  if (head === "") return `if (${test}) {\n${before}${created};\n}`;
  if (before === "") return `${head}${test} ? ${created} : undefined;`;
  return `let ${identifier}: ${sdk} | undefined;\nif (${test}) {\n${before}${identifier} = ${created};\n}`;
}

const IMMUTABLE = "The provider cannot update this safely, so any change makes it anew.";

function nameOf(resource: Resource, name: string, key: Piece | undefined, around: Surroundings): string {
  const parts: Piece[] = [...(around.nested ? [{ source: "name" }] : []), labelOf({ type: resource.type, name })];
  if (typeof key === "string") return logicalName(key === "" ? parts : [...parts, key.replaceAll("::", ":.:")]);
  if (key) parts.push(around.awkwardKeys.has(resource) ? { source: `${key.source}.replaceAll("::", ":.:")` } : key);
  return logicalName(parts);
}

function lifecycle(resource: Resource, settings: string | null, context: Context): (string | false | null)[] {
  const ignored = settings ? ["*"] : resource.ignore.map((path) => ignorePath(resource, path));
  const triggers = resource.replaceWhen.map(([name, value]) => member(camelCase(name), print(value, context)));
  const trigger = [settings && member("settings", settings), ...triggers];
  return [
    // Pulumi would make the replacement first, and it would clash with the old one's name, id or address.
    "deleteBeforeReplace: true",
    ignored.length > 0 && `ignoreChanges: [${ignored.map(quoted).join(", ")}]`,
    trigger.some(Boolean) && `replacementTrigger: ${objectLiteral(trigger)}`,
    resource.protect && member("protect", print(resource.protect, context)),
  ];
}

function aliases(
  resource: Resource,
  key: string | undefined,
  named: (label: string, key: Piece | undefined) => string,
): string | null {
  const formerNames = resource.formerly.map((name) => named(name, key && { source: key }));
  let list = aliasList(formerNames);
  for (const [current, former] of key ? resource.formerKeys : []) {
    const own = aliasList([...formerNames, ...former.map((each) => named(resource.name, each))]);
    list = `${key} === ${quoted(current)} ? ${own} : ${list}`;
  }
  return list === "[]" ? null : `aliases: ${list}`;
}
