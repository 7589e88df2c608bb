import {
  expressionsOf,
  type Module,
  type Program,
  type ProviderConfiguration,
  type Variable,
} from "../../program/program.ts";
import { holdsSecret } from "../../program/types.ts";
import { constant } from "../../program/values.ts";
import type { Project } from "./component.ts";
import { type Context, keyOf, using } from "./context.ts";
import { print, printFor } from "./expressions.ts";
import { propertyName } from "./naming.ts";
import { emptyNames, nameStatements, printBackwards, referencesIn, topContext, usageIn } from "./scope.ts";
import type { SourceFile } from "./source-file.ts";
import { printStatement, type Surroundings } from "./statements.ts";
import { comment, docComment, Identifiers, member, objectLiteral, quoted } from "./syntax.ts";
import { TypeWriter } from "./types.ts";

const MAIN = "index";

/** What the stack calls its outputs and its configuration keys, by their names in the program. */
export function publicNames({ root }: Program): Record<"outputs" | "inputs", Map<string, string>> {
  const spelt = (items: { name: string }[]): Map<string, string> => {
    const identifiers = new Identifiers([]);
    return new Map(items.map(({ name }) => [name, identifiers.take(name)]));
  };
  return { outputs: spelt(root.outputs), inputs: spelt(root.variables) };
}

/** The root module: config.ts with the inputs and providers, index.ts, and a file for what a cluster prepares. */
export function printStack(program: Program, project: Project): SourceFile[] {
  const { root } = program;
  const { outputs, inputs } = publicNames(program);
  const names = emptyNames([...project.reserved, ...project.classes.values(), ...outputs.values(), "config"]);
  for (const variable of root.variables) {
    names.variables.set(variable.name, {
      variable,
      source: names.identifiers.take(variable.name, `${variable.name}_input`),
    });
  }
  const providers = new Map(
    program.configurations.map((each) => [
      each,
      names.identifiers.take(`${each.alias ?? each.provider.name}_provider`),
    ]),
  );
  nameStatements(root, names);

  const files = new Map<string, SourceFile & { context: Context; types: TypeWriter }>();
  const fileAt = (path: string) => {
    const context = topContext(names);
    const file = files.get(path) ?? {
      path,
      blocks: [],
      used: context.used,
      declared: [],
      context,
      types: new TypeWriter(context, project.resources),
    };
    files.set(path, file);
    return file;
  };
  const main = fileAt(MAIN);
  main.heading = root.description;
  const exported = root.outputs.map(({ name, value, description }) => {
    const source = print(value, main.context);
    const marked = holdsSecret(value.type) && !source.startsWith("pulumi.secret(");
    return `${docComment(description)}export const ${outputs.get(name)} = ${marked ? `${using(main, "pulumi")}.secret(${source})` : source};`;
  });

  const around: Surroundings = {
    nested: false,
    provider: (name, alias) =>
      [...providers].find(([each]) => each.provider.name === name && each.alias === alias)?.[1],
    classOf: (call) => project.classes.get(call.module) ?? "",
    isUsed: usageIn(root),
    awkwardKeys: project.awkwardKeys,
  };
  const homes = homesOf(root);
  const printed = printBackwards(root.body, (statement) => {
    const file = fileAt(homes.get(keyOf(statement)) ?? MAIN);
    const identifier = names.statements.get(keyOf(statement))?.identifier ?? "";
    return { file, identifier, text: printStatement(statement, file.context, around, file.types) };
  });
  const usedOutside = (file: SourceFile, name: string): boolean =>
    [...files.values()].some((other) => other !== file && other.used.has(name));
  for (const { file, identifier, text } of printed) {
    const shared = usedOutside(file, identifier);
    file.blocks.push(shared ? withExport(text, identifier) : text);
    if (shared) file.declared.push(identifier);
  }
  main.blocks.push(...exported);

  const config = fileAt("config");
  if (root.variables.length > 0) config.blocks.push(`const config = new ${using(config, "pulumi")}.Config();`);
  for (const { variable, source } of names.variables.values()) {
    const value = readInput(variable, inputs.get(variable.name) ?? "", config.context, config.types);
    config.blocks.push(
      `${docComment(variable.description.replace("If null", "If unset"))}export const ${source} = ${value};`,
    );
    config.declared.push(source);
  }
  for (const [configuration, identifier] of providers) {
    config.blocks.push(
      `${comment(configuration.comment)}export const ${identifier} = ${newProvider(configuration, config.context)};`,
    );
    config.declared.push(identifier);
  }
  for (const file of files.values()) file.blocks.unshift(...file.types.declarations());
  return [...files.values()].filter((file) => file === main || file.blocks.length > 0);
}

/** Marks a statement's declaration as exported. Users' text may hold the same words, but never at a line's start. */
function withExport(text: string, identifier: string): string {
  const lines = text.split("\n");
  const at = lines.findIndex((line) => /^(?:const|let) (\w+)/.exec(line)?.[1] === identifier);
  return lines.with(at, `export ${lines[at]}`).join("\n");
}

/**
 * The file of each root statement. One that asks for a file of its own gets it if the main file needs it and it needs
 * nothing from there, so that imports never form a cycle and everything is reached from index.ts.
 */
function homesOf(root: Module): Map<string, string> {
  const homes = new Map<string, string>();
  const references = new Map(root.body.map((statement) => [keyOf(statement), referencesIn(expressionsOf(statement))]));
  for (const statement of root.body) {
    const { file = MAIN } = statement;
    const alone = [...(references.get(keyOf(statement)) ?? [])].every((key) => homes.get(key) === file);
    homes.set(keyOf(statement), alone ? file : MAIN);
  }
  const fromMain = [...references].flatMap(([key, keys]) => (homes.get(key) === MAIN ? [...keys] : []));
  const reached = new Set(
    [...fromMain, ...referencesIn(root.outputs.map(({ value }) => value))].map((key) => homes.get(key)),
  );
  return new Map([...homes].filter(([, file]) => reached.has(file)));
}

function readInput(variable: Variable, key: string, context: Context, types: TypeWriter): string {
  const { type, default: fallback } = variable;
  const secret = holdsSecret(type);
  const plain = { ...type, secret: false, nullable: false };
  const kind =
    { string: "", number: "Number", bool: "Boolean" }[type.kind as string] ?? `Object<${types.write(plain)}>`;
  const read = `config.${fallback === undefined ? "require" : "get"}${secret ? "Secret" : ""}${kind}(${quoted(key)})`;
  if (fallback === undefined || fallback === null) return read;
  const value = print(constant(fallback, type), context);
  return `${read} ?? ${secret ? `pulumi.secret(${value})` : value}`;
}

function newProvider({ provider, alias, args }: ProviderConfiguration, context: Context): string {
  const schema = provider.schema("provider");
  const settings = args.map(([name, value]) =>
    member(propertyName(schema, name), printFor(value, context, { node: schema.fields.get(name) })),
  );
  const name = alias === null ? provider.name : `${provider.name}.${alias}`;
  return `new ${using(context, provider.name)}.Provider(${quoted(name)}, ${objectLiteral(settings)})`;
}
