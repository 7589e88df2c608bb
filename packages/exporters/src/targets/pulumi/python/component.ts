import type { Call, Module, Variable } from "../../../program/program.ts";
import { componentType, pascalCase } from "../../../program/pulumi/names.ts";
import { declarationsOf, usageIn } from "../../../program/pulumi/references.ts";
import { constant } from "../../../program/values.ts";
import { type Context, using } from "../context.ts";
import { emptyNames, nameStatements, printBackwards, topContext } from "../scope.ts";
import type { PrintedProject, Surroundings } from "../statements.ts";
import { print, printFor } from "./expressions.ts";
import { indented, spaced } from "./layout.ts";
import type { SourceFile } from "./source-file.ts";
import { printStatement } from "./statements.ts";
import { docstring, inPythonTerms, PYTHON, pythonName, quoted } from "./syntax.ts";
import { TypeWriter } from "./types.ts";

export interface PythonProject extends PrintedProject {
  calls: Call[];
  hasFractions: boolean;
}

/** A parameter, and the statements that fill in a default which must not be shared between calls. */
function parameter(
  { name, type, default: fallback }: Variable,
  context: Context,
  types: TypeWriter,
): [string, string[]] {
  const own = pythonName(name);
  if (fallback === undefined) return [`${own}: ${types.parameter(type)}`, []];
  const value = print(constant(fallback, type), context, { type });
  if (typeof fallback !== "object") return [`${own}: ${types.parameter(type)} = ${value}`, []];
  if (value === "[]") return [`${own}: ${types.parameter(type)} = ()`, []];
  const filling = fallback === null ? [] : [`if ${own} is None:`, ...indented([`${own} = ${value}`])];
  return [`${own}: ${types.parameter({ ...type, nullable: true })} = None`, filling];
}

/** A module as a typed ComponentResource. */
export function printComponent(module: Module, className: string, project: PythonProject): SourceFile {
  const calls = project.calls.filter((each) => each.module === module);
  const variables = module.variables.map((variable): Variable => {
    const isAlwaysGiven = calls.every(({ args }) => args.some(([name]) => name === variable.name));
    const type = { ...variable.type, nullable: variable.type.nullable && (variable.default ?? null) === null };
    return { ...variable, type, default: isAlwaysGiven ? undefined : variable.default };
  });
  const taken = [
    ...project.reserved,
    className,
    "resource_name",
    "opts",
    ...variables.map(({ name }) => pythonName(name)),
  ];
  const names = { ...emptyNames(declarationsOf(module, false), taken, PYTHON), hasFractions: project.hasFractions };
  for (const variable of variables) names.variables.set(variable.name, { variable, source: pythonName(variable.name) });
  nameStatements(names);
  const context = topContext(names);
  const types = new TypeWriter(context);
  const pulumi = using(context, "pulumi");

  const parameters = variables.map((variable) => parameter(variable, context, types));
  const outputs = module.outputs.map(({ name, value, description }) => ({
    name: pythonName(name),
    declaration: [`${pythonName(name)}: ${types.value(value.type)}`, ...docstring([inPythonTerms(description)])],
    source: printFor(value, context, {}),
  }));
  const around: Surroundings = { project, providers: new Map(), isUsed: usageIn(module) };
  const signature = [
    "self",
    "resource_name: str",
    "*",
    ...parameters.map(([source]) => source),
    `opts: ${pulumi}.ResourceOptions | None = None`,
  ];
  const body = spaced([
    [
      ...docstring(
        ["Makes the resources."],
        variables.map(({ name, description }) => `:param ${pythonName(name)}: ${inPythonTerms(description)}`),
      ),
      `super().__init__(${quoted(componentType(module.copyOf ? pascalCase(module.copyOf) : className))}, resource_name, None, opts)`,
      ...parameters.flatMap(([, filling]) => filling),
    ],
    ...printBackwards(module.body, (statement) => printStatement(statement, context, around, types)),
    [
      ...outputs.map(({ name, source }) => `self.${name} = ${source}`),
      `self.register_outputs({${outputs.map(({ name }) => `${quoted(name)}: self.${name}`).join(", ")}})`,
    ],
  ]);
  const members = spaced([
    docstring([module.description]),
    outputs.flatMap(({ declaration }) => declaration),
    [`def __init__(\n${signature.join(", ")}) -> None:`, ...indented(body)],
  ]);
  return {
    module: `components.${pythonName(className)}`,
    body: [...types.declarations, [`class ${className}(${pulumi}.ComponentResource):`, ...indented(members)]],
    used: context.used,
    declared: [className],
  };
}
