import type { ExportFile } from "../../files.ts";
import {
  type Module,
  type Program,
  type ProviderConfiguration,
  providersOf,
  type Statement,
} from "../../program/program.ts";
import { pruned } from "../../program/scope.ts";
import { exampleSetting, outputBlock, providerBlock, variableBlock, versionsBlock } from "./declarations.ts";
import { ENCRYPTION, storesSecrets } from "./encryption.ts";
import { statementBlocks } from "./statements.ts";
import { comment } from "./strings.ts";
import { requiredRelease, takeoverBlocks } from "./takeover.ts";

export { withLifecycle } from "./lifecycle.ts";

const GITIGNORE = `# State holds secrets. Commit .terraform.lock.hcl and .topoform/.
.terraform/
*.tfstate
*.tfstate.*
*.tfplan
*.tfvars
crash.log
`;

function file(path: string, blocks: string[][]): ExportFile[] {
  const parts = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  return parts.length === 0 ? [] : [{ path, content: `${parts.join("\n\n")}\n` }];
}

function moduleFiles(module: Module, folder: string): ExportFile[] {
  const byFile = new Map<string, Statement[]>([["main", []]]);
  for (const statement of module.body) {
    const name = statement.file ?? "main";
    if (!byFile.has(name)) byFile.set(name, []);
    byFile.get(name)?.push(statement);
  }
  const variables = module.variables.map((variable) => variableBlock(variable, folder === ""));
  return [
    ...[...byFile].flatMap(([name, statements]) =>
      file(`${folder}${name}.tf`, [name === "main" ? comment(module.description) : [], ...statementBlocks(statements)]),
    ),
    ...file(`${folder}variables.tf`, variables),
    ...file(`${folder}outputs.tf`, module.outputs.map(outputBlock)),
  ];
}

/**
 * Prints a program that has been through `withLifecycle`: every file but the README.
 * As a `module` it has no provider blocks, nor the variables that only they use.
 */
export function printOpenTofu(program: Program, options: { module?: boolean } = {}): ExportFile[] {
  const root = options.module ? pruned(program.root) : program.root;
  const isUsed = ({ provider, alias }: ProviderConfiguration): boolean =>
    alias === null ||
    root.body.some(
      (each) =>
        alias ===
        (each.statement === "call" ? each.providers[provider.name] : each.statement === "resource" && each.alias),
    );
  const configured = options.module ? [] : program.configurations;
  const passedIn = options.module ? program.configurations.filter((each) => each.alias !== null && isUsed(each)) : [];
  const providers = new Set([...configured.map((each) => each.provider), ...providersOf([...program.modules, root])]);
  const providerBlocks = configured.map((each) => providerBlock(each, isUsed(each)));
  return [
    ...moduleFiles(root, ""),
    ...file("takeover.tf", takeoverBlocks(program)),
    ...file("providers.tf", providerBlocks),
    ...file("versions.tf", [versionsBlock([...providers], passedIn, requiredRelease(program))]),
    ...(!options.module && storesSecrets(root) ? [ENCRYPTION] : []),
    ...file("terraform.tfvars.example", options.module ? [] : root.variables.map(exampleSetting)),
    { path: ".gitignore", content: GITIGNORE },
    ...program.modules.flatMap((module) => [
      ...moduleFiles(module, `modules/${module.name}/`),
      ...file(`modules/${module.name}/versions.tf`, [versionsBlock(providersOf([module]), [])]),
    ]),
  ];
}
