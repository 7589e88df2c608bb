import { stringify } from "yaml";
import type { ExportFile } from "../../../files.ts";
import type { Instance } from "../../../plan/instances.ts";
import { type Expr, someExpr } from "../../../program/expression.ts";
import { expressionsOf, type Program } from "../../../program/program.ts";
import { pascalCase } from "../../../program/pulumi/names.ts";
import { type Project, projectOf } from "../../../program/pulumi/project.ts";
import { Identifiers } from "../syntax.ts";
import { printComponent } from "./component.ts";
import { HELPERS } from "./helpers.ts";
import { helpersFile, printFile } from "./source-file.ts";
import { printStack } from "./stack.ts";
import { PYTHON } from "./syntax.ts";

export { pulumiGuide } from "../guide.ts";

const GITIGNORE = `# pulumi install writes sdks/ and venv/. Commit Pulumi.STACK.yaml and .topoform/.
sdks/
venv/
__pycache__/
`;

/** The files of a project that are not Python. */
function projectFiles({ name, providers, settings }: Project, needsYaml: boolean): ExportFile[] {
  const runtime = { name: "python", options: { toolchain: "pip", virtualenv: "venv" } };
  // `pulumi install` moves the SDKs to the end, and sorts them.
  const sdks = providers.map((provider) => `sdks/${provider.name}`).sort();
  const requirements = ["pulumi>=3.248.0,<4.0.0", ...(needsYaml ? ["pyyaml>=6.0,<7.0"] : []), ...sdks];
  return [
    { path: "Pulumi.yaml", content: stringify({ name, runtime, ...settings }, { version: "1.1" }) },
    { path: "requirements.txt", content: `${requirements.join("\n")}\n` },
    { path: ".gitignore", content: GITIGNORE },
  ];
}

function isFraction(e: Expr): boolean {
  return e.kind === "literal" && typeof e.value === "number" && !Number.isInteger(e.value);
}

/** Prints a program, as it is before `withLifecycle`, as a Pulumi project in Python: every file but the README. */
export function printPython(program: Program, instances: Instance[]): ExportFile[] {
  const base = projectOf(program, instances);
  const sdks = base.providers.map(({ name }) => name);
  const reserved = ["pulumi", ...sdks, ...Object.keys(HELPERS)];
  const classNames = new Identifiers(reserved, PYTHON);
  const { body } = program.root;
  const project = {
    ...base,
    reserved,
    classes: new Map(program.modules.map((module) => [module, classNames.take(pascalCase(module.name))])),
    calls: body.filter((statement) => statement.statement === "call"),
    hasFractions: body.flatMap(expressionsOf).some((e) => someExpr(e, isFraction)),
  };

  const stack = printStack(program, project);
  const components = [...project.classes].map(([module, className]) => printComponent(module, className, project));
  const used = Object.keys(HELPERS).filter((name) => [...stack, ...components].some((file) => file.used.has(name)));
  const helpers = { module: "helpers", declared: used };
  return [
    ...stack.map((file) => printFile(file, sdks, [...stack, ...components, helpers])),
    // A component sees only its arguments, whatever the stack calls its own values.
    ...components.map((file) => printFile(file, sdks, [helpers])),
    ...(components.length > 0 ? [{ path: "components/__init__.py", content: "" }] : []),
    ...(used.length > 0 ? [helpersFile(used)] : []),
    ...projectFiles(base, used.includes("to_yaml")),
  ];
}
