import type { Program, ProviderConfiguration, Variable } from "../../program/program.ts";
import { propertyName, providerName } from "../../program/pulumi/names.ts";
import { homesOf } from "../../program/pulumi/project.ts";
import { declarationsOf, keyOf, usageIn } from "../../program/pulumi/references.ts";
import { holdsSecret } from "../../program/types.ts";
import { constant } from "../../program/values.ts";
import { type Context, identifierOf, using } from "./context.ts";
import { print, printFor } from "./expressions.ts";
import { emptyNames, nameStack, printBackwards, topContext } from "./scope.ts";
import type { SourceFile } from "./source-file.ts";
import { type PrintedProject, printStatement, type Surroundings } from "./statements.ts";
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
export function printStack(program: Program, project: PrintedProject): SourceFile[] {
  const { root } = program;
  const { outputs, inputs } = publicNames(program);
  const names = emptyNames(declarationsOf(root, true), [
    ...project.reserved,
    ...project.classes.values(),
    ...outputs.values(),
    "config",
  ]);
  const providers = nameStack(names, program);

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

  const around: Surroundings = { project, providers, isUsed: usageIn(root) };
  const homes = homesOf(root, MAIN);
  const printed = printBackwards(root.body, (statement) => {
    const file = fileAt(homes.get(keyOf(statement)) ?? MAIN);
    const identifier = identifierOf(statement, file.context);
    return { file, identifier, block: printStatement(statement, file.context, around, file.types) };
  });
  const usedOutside = (file: SourceFile, name: string): boolean =>
    [...files.values()].some((other) => other !== file && other.used.has(name));
  for (const { file, identifier, block } of printed) {
    const shared = usedOutside(file, identifier);
    file.blocks.push(shared ? withExport(block.source, identifier) : block);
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

function newProvider(configuration: ProviderConfiguration, context: Context): string {
  const { provider, args } = configuration;
  const schema = provider.schema("provider");
  const settings = args.map(([name, value]) =>
    member(propertyName(schema, name), printFor(value, context, { node: schema.fields.get(name) })),
  );
  return `new ${using(context, provider.name)}.Provider(${quoted(providerName(configuration))}, ${objectLiteral(settings)})`;
}
