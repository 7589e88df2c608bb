import type { Module, Resource } from "../../program/program.ts";
import type { Field } from "../../program/types.ts";
import { constant } from "../../program/values.ts";
import { using } from "./context.ts";
import { print, printFor } from "./expressions.ts";
import { camelCase, reworded } from "./naming.ts";
import { emptyNames, nameStatements, printBackwards, topContext, usageIn } from "./scope.ts";
import type { SourceFile } from "./source-file.ts";
import { printStatement, type Surroundings } from "./statements.ts";
import { docComment, member, objectLiteral, quoted } from "./syntax.ts";
import { TypeWriter } from "./types.ts";

/** What every file of a project shares. */
export interface Project extends Pick<Surroundings, "awkwardKeys"> {
  /** The names of the SDKs and helpers, which nothing may shadow. */
  reserved: string[];
  resources: Resource[];
  /** The class of each module. */
  classes: ReadonlyMap<Module, string>;
}

/** A module as a typed ComponentResource. */
export function printComponent(module: Module, className: string, project: Project): SourceFile {
  const names = emptyNames([...project.reserved, className, `${className}Args`, "name", "args", "opts"]);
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
  nameStatements(module, names);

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
  const around: Surroundings = {
    nested: true,
    provider: () => undefined,
    classOf: () => className,
    isUsed: usageIn(module),
    awkwardKeys: project.awkwardKeys,
  };
  const body = [
    `super(${quoted(`topoform:index:${className}`)}, name, {}, opts);${defaults.length > 0 ? `\nconst { ${defaults.join(", ")} } = args;` : ""}`,
    ...printBackwards(module.body, (statement) => printStatement(statement, context, around, types)),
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
