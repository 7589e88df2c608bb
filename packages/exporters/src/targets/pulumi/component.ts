import type { Module } from "../../program/program.ts";
import { camelCase, componentType, pascalCase } from "../../program/pulumi/names.ts";
import { declarationsOf, usageIn } from "../../program/pulumi/references.ts";
import type { Field } from "../../program/types.ts";
import { constant } from "../../program/values.ts";
import { using } from "./context.ts";
import { print, printFor } from "./expressions.ts";
import { emptyNames, nameStatements, printBackwards, topContext } from "./scope.ts";
import type { SourceFile } from "./source-file.ts";
import { type PrintedProject, printStatement, type Surroundings } from "./statements.ts";
import { docComment, member, objectLiteral, quoted, reworded } from "./syntax.ts";
import { TypeWriter } from "./types.ts";

/** A module as a typed ComponentResource. */
export function printComponent(module: Module, className: string, project: PrintedProject): SourceFile {
  const names = emptyNames(declarationsOf(module, false), [
    ...project.reserved,
    className,
    `${className}Args`,
    "name",
    "args",
    "opts",
  ]);
  const context = topContext(names);
  const types = new TypeWriter(context, project.resources);
  const pulumi = using(context, "pulumi");

  const defaults: string[] = [];
  for (const variable of module.variables) {
    const property = camelCase(variable.name);
    if (variable.default === undefined || variable.default === null) {
      names.variables.set(variable.name, { variable, source: `args.${property}` });
      continue;
    }
    const source = names.identifiers.take(variable.name, `given_${variable.name}`);
    names.variables.set(variable.name, { variable, source });
    const fallback = print(constant(variable.default, variable.type), context);
    defaults.push(`${source === property ? source : `${property}: ${source}`} = ${fallback}`);
  }
  nameStatements(names);

  const fields = module.variables.map(({ name, ...rest }): [string, Field] => [
    name,
    { ...rest, optional: rest.default !== undefined },
  ]);
  const argsType = `export interface ${className}Args ${types.members(Object.fromEntries(fields))}`;
  const outputs = module.outputs.map(({ name, value, description }) => ({
    property: camelCase(name),
    declaration: `${docComment(reworded(description))}readonly ${camelCase(name)}: ${types.write(value.type)};`,
    source: printFor(value, context, {}),
  }));
  const around: Surroundings = { project, providers: new Map(), isUsed: usageIn(module) };
  const body = [
    `super(${quoted(componentType(module.copyOf ? pascalCase(module.copyOf) : className))}, name, {}, opts);${defaults.length > 0 ? `\nconst { ${defaults.join(", ")} } = args;` : ""}`,
    ...printBackwards(module.body, (statement) => printStatement(statement, context, around, types).source),
    [
      ...outputs.map(({ property, source }) => `this.${property} = ${source};`),
      `this.registerOutputs(${outputs.length > 0 ? objectLiteral(outputs.map(({ property }) => member(property, `this.${property}`))) : ""});`,
    ].join("\n"),
  ];
  const source = `${docComment(module.description)}export class ${className} extends ${pulumi}.ComponentResource {
${outputs.map(({ declaration }) => declaration).join("\n")}

constructor(name: string, args: ${className}Args, opts?: ${pulumi}.ComponentResourceOptions) {
${body.join("\n\n")}
}
}`;
  const path = `components/${module.name.replaceAll("_", "-")}`;
  return { path, blocks: [...types.declarations(), argsType, source], used: context.used, declared: [className] };
}
