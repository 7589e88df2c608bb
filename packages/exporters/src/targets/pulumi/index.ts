import type { ExportFile } from "../../files.ts";
import type { Instance } from "../../plan/instances.ts";
import { type Program, providersOf } from "../../program/program.ts";
import { type Project, printComponent } from "./component.ts";
import { resourcesOf } from "./context.ts";
import { HELPER_NAMES, helpersSource } from "./helpers.ts";
import { laidOut } from "./layout.ts";
import { pascalCase } from "./naming.ts";
import { projectFiles } from "./project-files.ts";
import { sourceText } from "./source-file.ts";
import { printStack } from "./stack.ts";
import { Identifiers } from "./syntax.ts";

export { pulumiGuide } from "./guide.ts";
export { laidOut } from "./layout.ts";

/** Prints a program, as it is before `withLifecycle`, as a Pulumi project in TypeScript: every file but the README. */
export async function printPulumi(program: Program, instances: Instance[]): Promise<ExportFile[]> {
  const modules = [...program.modules, program.root];
  const providers = [...new Set([...program.configurations.map(({ provider }) => provider), ...providersOf(modules)])];
  const sdks = providers.map(({ name }) => name);
  const reserved = ["pulumi", ...sdks, ...HELPER_NAMES];
  const classNames = new Identifiers(reserved);
  const awkward = instances.filter(({ key }) => key?.includes("::"));
  const project: Project = {
    reserved,
    resources: modules.flatMap(resourcesOf),
    classes: new Map(program.modules.map((module) => [module, classNames.take(pascalCase(module.name))])),
    awkwardKeys: new Set(awkward.map(({ resource }) => resource)),
  };

  const sources = [
    ...printStack(program, project),
    ...[...project.classes].map(([module, className]) => printComponent(module, className, project)),
  ];
  const helpers = HELPER_NAMES.filter((name) => sources.some(({ used }) => used.has(name)));
  const helperFile = { path: "helpers", declared: helpers };
  const files = [
    ...sources.map((file) => {
      // A component sees only its arguments, whatever the stack calls its own values.
      const others = file.path.startsWith("components/") ? [helperFile] : [...sources, helperFile];
      return { path: `${file.path}.ts`, content: sourceText(file, sdks, others) };
    }),
    ...(helpers.length > 0 ? [{ path: "helpers.ts", content: helpersSource(helpers) }] : []),
    ...projectFiles(program, providers, helpers.includes("toYaml")),
  ];
  return Promise.all(files.map(laidOut));
}
