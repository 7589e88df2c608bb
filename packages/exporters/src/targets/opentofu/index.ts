import type { ExportFile } from "../../files.ts";
import {
  type Local,
  type Module,
  type Program,
  type ProviderConfiguration,
  providersOf,
  type Statement,
} from "../../program/program.ts";
import { pruned } from "../../program/scope.ts";
import { exampleSetting, outputBlock, providerBlock, variableBlock, versionsBlock } from "./declarations.ts";
import { ENCRYPTION, storesSecrets } from "./encryption.ts";
import { explained } from "./reasons.ts";
import { statementBlocks } from "./statements.ts";
import { comment } from "./strings.ts";
import { requiredRelease, takeoverBlocks } from "./takeover.ts";

export { withLifecycle } from "./lifecycle.ts";

/** Where an input is secret, or the state has a passphrase, any file of variables may come to hold it. */
const gitignore = (
  root: Module,
): string => `# These can hold secrets. Commit the rest, with .terraform.lock.hcl and .topoform/.
.terraform/
*.tfstate
*.tfstate.*
*.tfplan
${storesSecrets(root) ? "*.tfvars" : "*secret*.tfvars"}
crash.log
`;

function file(path: string, blocks: string[][]): ExportFile[] {
  const parts = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  return parts.length === 0 ? [] : [{ path, content: `${parts.join("\n\n")}\n` }];
}

function unlinted(local: Local): Local {
  return { ...local, comment: `${local.comment}\ntflint-ignore: terraform_unused_declarations` };
}

function moduleFiles(module: Module, folder: string, offered: Local[] = []): ExportFile[] {
  const byFile = new Map<string, Statement[]>([["main", []]]);
  for (const statement of explained(module.body)) {
    const name = statement.file ?? "main";
    if (!byFile.has(name)) byFile.set(name, []);
    byFile.get(name)?.push(statement);
  }
  const variables = module.variables.map((variable) => variableBlock(variable, folder === ""));
  const heading = comment(module.description);
  return [
    ...[...byFile].flatMap(([name, statements]) =>
      file(`${folder}${name}.tf`, [name === "main" ? heading : [], ...statementBlocks(statements)]),
    ),
    ...file(`${folder}variables.tf`, variables),
    ...file(`${folder}outputs.tf`, [...statementBlocks(offered.map(unlinted)), ...module.outputs.map(outputBlock)]),
  ];
}

/**
 * Prints a program that has been through `withLifecycle`: every file but the README.
 * As a `module` it has no provider blocks, nor the variables that only they use. `offered` are for users' own files.
 */
export function printOpenTofu(program: Program, options: { module?: boolean; offered?: Local[] } = {}): ExportFile[] {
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
    ...moduleFiles(root, "", options.offered),
    ...file("takeover.tf", takeoverBlocks(program)),
    ...file("providers.tf", providerBlocks),
    ...file("versions.tf", [versionsBlock([...providers], passedIn, requiredRelease(program))]),
    ...(!options.module && storesSecrets(root) ? [ENCRYPTION] : []),
    ...file("terraform.tfvars.example", options.module ? [] : root.variables.map(exampleSetting)),
    { path: ".gitignore", content: gitignore(root) },
    ...program.modules.flatMap((module) => [
      ...moduleFiles(module, `modules/${module.name}/`),
      ...file(`modules/${module.name}/versions.tf`, [versionsBlock(providersOf([module]), [])]),
    ]),
  ];
}
