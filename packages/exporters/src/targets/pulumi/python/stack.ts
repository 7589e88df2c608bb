import type { Program, ProviderConfiguration, Variable } from "../../../program/program.ts";
import { propertyName, providerName } from "../../../program/pulumi/names.ts";
import { homesOf } from "../../../program/pulumi/project.ts";
import { declarationsOf, keyOf, usageIn } from "../../../program/pulumi/references.ts";
import { holdsSecret } from "../../../program/types.ts";
import { constant } from "../../../program/values.ts";
import { type Context, identifierOf, using } from "../context.ts";
import { emptyNames, nameStack, printBackwards, topContext } from "../scope.ts";
import { publicNames } from "../stack.ts";
import type { Surroundings } from "../statements.ts";
import type { PythonProject } from "./component.ts";
import { print } from "./expressions.ts";
import type { SourceFile } from "./source-file.ts";
import { printArgument, printStatement } from "./statements.ts";
import { call, comment, PYTHON, pythonName, quoted } from "./syntax.ts";
import { TypeWriter } from "./types.ts";

const MAIN = "__main__";

/** The root module: config.py with the inputs and providers, __main__.py, and a file for what a cluster prepares. */
export function printStack(program: Program, project: PythonProject): SourceFile[] {
  const { root } = program;
  const { outputs, inputs } = publicNames(program);
  const taken = [...project.reserved, ...project.classes.values(), "config"];
  const names = { ...emptyNames(declarationsOf(root, true), taken, PYTHON), hasFractions: project.hasFractions };
  const providers = nameStack(names, program);

  const files = new Map<string, SourceFile & { context: Context; types: TypeWriter }>();
  const fileAt = (module: string) => {
    const context = topContext(names);
    const file = files.get(module) ?? {
      module,
      body: [],
      used: context.used,
      declared: [],
      context,
      types: new TypeWriter(context),
    };
    files.set(module, file);
    return file;
  };
  const main = fileAt(MAIN);
  main.heading = root.description;
  const exported = root.outputs.map(({ name, value, description }) => {
    const source = print(value, main.context);
    const marked = holdsSecret(value.type) && !source.startsWith("pulumi.Output.secret(");
    const args = [quoted(outputs.get(name) ?? name), marked ? `pulumi.Output.secret(${source})` : source];
    return [...comment(description), call(`${using(main, "pulumi")}.export`, args)];
  });

  const around: Surroundings = { project, providers, isUsed: usageIn(root) };
  const homes = homesOf(root, MAIN);
  printBackwards(root.body, (statement) => {
    const file = fileAt(homes.get(keyOf(statement)) ?? MAIN);
    file.body.unshift(printStatement(statement, file.context, around, file.types));
    if (file !== main) file.declared.push(identifierOf(statement, file.context));
  });
  main.body.push(...exported);

  const config = fileAt("config");
  const declare = (identifier: string, note: string | undefined, rest: string): void => {
    config.body.push([...comment(note), identifier + rest]);
    config.declared.push(identifier);
  };
  if (root.variables.length > 0) config.body.push([`config = ${using(config, "pulumi")}.Config()`]);
  for (const { variable, source } of names.variables.values()) {
    const rest = readInput(variable, inputs.get(variable.name) ?? "", config.context, config.types);
    declare(source, variable.description.replace("If null", "If unset"), rest);
  }
  for (const [configuration, identifier] of providers) {
    declare(identifier, configuration.comment, ` = ${newProvider(configuration, config.context)}`);
  }
  return [...files.values()].filter((file) => file === main || file.body.length > 0);
}

/** What follows an input's name in its declaration. */
function readInput({ type, default: fallback }: Variable, key: string, context: Context, types: TypeWriter): string {
  const kind =
    { string: "", number: context.names.hasFractions ? "_float" : "_int", bool: "_bool" }[type.kind as string] ??
    "_object";
  const method = `config.${fallback === undefined ? "require" : "get"}${holdsSecret(type) ? "_secret" : ""}${kind}`;
  const otherwise = fallback !== undefined && fallback !== null && print(constant(fallback, type), context);
  const annotation = kind === "_object" ? `: ${types.value({ ...type, nullable: fallback === null })}` : "";
  return `${annotation} = ${call(method, [quoted(key), otherwise])}`;
}

function newProvider(configuration: ProviderConfiguration, context: Context): string {
  const { provider, args } = configuration;
  const schema = provider.schema("provider");
  const settings = args.map(
    ([name, value]) =>
      `${pythonName(propertyName(schema, name))}=${printArgument(value, schema.fields.get(name), context, false)}`,
  );
  return call(`${using(context, provider.name)}.Provider`, [quoted(providerName(configuration)), ...settings]);
}
