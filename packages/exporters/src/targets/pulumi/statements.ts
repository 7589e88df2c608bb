import { type Expr, someExpr } from "../../program/expression.ts";
import {
  type Call,
  expressionsOf,
  type Local,
  providersOf,
  type Resource,
  type Statement,
} from "../../program/program.ts";
import type { Type } from "../../program/types.ts";
import { assuming, type Context, conditionOf, inFunction, keyOf, using } from "./context.ts";
import { print, printFor } from "./expressions.ts";
import { attributeName, camelCase, labelOf, memberName, nounOf, reworded } from "./naming.ts";
import { aliases, aliasList, anchored, dependsOn, lifecycle, logicalName, stash } from "./options.ts";
import { present } from "./references.ts";
import { comment, member, objectLiteral, type Piece } from "./syntax.ts";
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
  const note = comment(around.nested ? reworded(statement.comment) : statement.comment);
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

/** The declarations that must come first, and the expression that makes one instance. */
type Made = [before: string, created: string];

/** Makes an instance for each entry of a map, binding `each`. A literal table gets a name of its own, above. */
function repeated(
  statement: Resource | Call,
  [identifier, head]: [string, string],
  instances: Expr,
  context: Context,
  make: (context: Context, key: string) => Made,
): string {
  const isCall = statement.statement === "call";
  const rowName = isCall ? (statement.about?.kind ?? "row") : itemName(instances, statement, context);
  const [inner, [row = "", key = ""]] = inFunction(context, [
    ["each.value", [rowName, "item"]],
    ["each.key", [isCall && statement.about?.kind === "machine" ? "index" : "key", "item_key"]],
  ]);
  const uses = (part: string): boolean =>
    expressionsOf(statement).some((e) => someExpr(e, (each) => each.kind === "each" && each.part === part));
  const [before, created] = make(inner, key);
  const each = (source: string): string => {
    if (head === "") {
      const loop = uses("value") ? `[${key}, ${row}] of Object.entries` : `${key} of Object.keys`;
      return `for (const ${loop}(${source})) {\n${before}${created};\n}`;
    }
    const isNamed = isCall || statement.mode === "managed" || uses("key");
    const parameters = isNamed ? `${uses("value") ? row : "_"}, ${key}` : uses("value") ? row : "";
    const body = before ? `{\n${before}return ${created};\n}` : created;
    return `${head}${using(context, "mapValues")}(${source}, (${parameters}) => ${body});`;
  };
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

function itemName(instances: Expr, resource: Resource, context: Context): string {
  if (instances.kind === "for") return instances.valueName;
  const local = context.names.statements.get(keyOf(instances))?.statement;
  if (local?.statement === "local") return itemName(local.value, resource, context);
  const element = "of" in instances.type ? instances.type.of : undefined;
  const name = element?.kind === "object" ? element.name : undefined;
  return name?.replace(/^./, (first) => first.toLowerCase()) ?? nounOf(resource.type);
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
  if (!call.forEach) return `${head}${make(context)};`;
  return repeated(call, [identifier, head], call.forEach, context, (inner, key) => ["", make(inner, key)]);
}

function printResource(
  resource: Resource,
  identifier: string,
  head: string,
  context: Context,
  around: Surroundings,
): string {
  const sdk = `${using(context, resource.provider?.name ?? "")}.${memberName(resource)}`;
  const make = (inner: Context, key?: string): Made => {
    const stashes: string[] = [];
    const args = objectLiteral(
      resource.args.map(([name, value]) => {
        let source = printFor(value, inner, { node: resource.schema.fields.get(name) });
        if (name === resource.hashed?.argument) {
          const first = inner.names.identifiers.take(`first_${name}`);
          stashes.push(stash(resource, first, logicalName([{ source: "name" }, name]), source, inner));
          source = `${first}.output.apply((first: { text: string }) => first.text)`;
        }
        return member(attributeName(resource, name), anchored(resource, name, source, inner));
      }),
    );
    const provider = around.nested ? undefined : around.provider(resource.provider?.name ?? "", null);
    const placement = [
      around.nested && "parent: this",
      provider ? member("provider", using(inner, provider)) : null,
      dependsOn(resource.dependsOn, inner, resource.anchor ? [] : resource.replaceWhen.map(([, value]) => value)),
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
    const made = `new ${sdk}(${named(resource.name, key && { source: key })}, ${settings ?? args}, ${options})`;
    const checks = resource.requires.map(
      (check) => `${using(inner, "precondition")}(${print(check.condition, inner)}, ${print(check.message, inner)});\n`,
    );
    return [
      [...checks, ...stashes].join("") +
        (settings ? `const ${settings}: ${sdk}Args = ${args};\n${comment(IMMUTABLE)}` : ""),
      resource.hasPrivateFile ? `${using(inner, "keepPrivate")}(${made})` : made,
    ];
  };

  const condition = conditionOf(resource);
  if (resource.forEach && condition === null) {
    return repeated(resource, [identifier, head], resource.forEach, context, make);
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
