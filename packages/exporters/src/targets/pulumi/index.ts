import type { ExportFile } from "../../files.ts";
import type { Instance } from "../../plan/instances.ts";
import type { Program } from "../../program/program.ts";
import { pascalCase } from "../../program/pulumi/names.ts";
import { projectOf } from "../../program/pulumi/project.ts";
import { printComponent } from "./component.ts";
import { HELPER_NAMES, helpersSource } from "./helpers.ts";
import { layOut } from "./layout.ts";
import { projectFiles } from "./project-files.ts";
import { blocksOf } from "./source-file.ts";
import { printStack } from "./stack.ts";
import { Identifiers } from "./syntax.ts";

export { pulumiGuide } from "./guide.ts";
export { alignTables } from "./layout.ts";

/** Prints a program, as it is before `withLifecycle`, as a Pulumi project in TypeScript: every file but the README. */
export async function printPulumi(program: Program, instances: Instance[]): Promise<ExportFile[]> {
  const base = projectOf(program, instances);
  const sdks = base.providers.map(({ name }) => name);
  const reserved = ["pulumi", ...sdks, ...HELPER_NAMES];
  const classNames = new Identifiers(reserved);
  const classes = new Map(program.modules.map((module) => [module, classNames.take(pascalCase(module.name))]));
  const project = { ...base, reserved, classes };

  const sources = [
    ...printStack(program, project),
    ...[...project.classes].map(([module, className]) => printComponent(module, className, project)),
  ];
  const helpers = HELPER_NAMES.filter((name) => sources.some(({ used }) => used.has(name)));
  const helperFile = { path: "helpers", declared: helpers };
  const files: ExportFile[] = [];
  for (const file of sources) {
    // A component sees only its arguments, whatever the stack calls its own values.
    const others = file.path.startsWith("components/") ? [helperFile] : [...sources, helperFile];
    files.push({ path: `${file.path}.ts`, content: await layOut(blocksOf(file, sdks, others)) });
  }
  if (helpers.length > 0)
    files.push({ path: "helpers.ts", content: await layOut([{ source: helpersSource(helpers) }]) });
  return [...files, ...projectFiles(project, helpers.includes("toYaml"))];
}
