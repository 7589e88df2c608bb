import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { Failure, USAGE } from "../failure.ts";

/** The flags for a folder of Terraform files. */
export interface RepositoryOptions {
  /** Each `--var` and `--var-file`, in their order. */
  assignments?: ({ file: string } | { pair: string })[];
  root?: string;
}

/** Gives a command those flags. */
export function withRepositoryOptions(command: Command): Command {
  const add = (assignment: object): void => {
    command.setOptionValue("assignments", [...(command.getOptionValue("assignments") ?? []), assignment]);
  };
  return command
    .option("--var-file <file>", "for a folder: a file of variables; may be repeated")
    .option("--var <name=value>", "for a folder: a variable, or another answer that it asks for; may be repeated")
    .option("--root <dir>", "for a folder: nothing outside this is read (default: its Git repository, or itself)")
    .on("option:var-file", (file: string) => add({ file }))
    .on("option:var", (pair: string) => add({ pair }));
}

/** Whether an argument is a folder of Terraform files. An export's folder stands for its design, unless `orExport`. */
export function isRepository(source: string, flags: unknown[], orExport = false): boolean {
  const isFolder = source !== "-" && existsSync(source) && statSync(source).isDirectory();
  if (isFolder && (orExport || !existsSync(join(source, "topoform.yaml")))) return true;
  if (flags.some(Boolean))
    throw new Failure(USAGE, "--var, --var-file, --root, --host and --sarif are for a folder of Terraform files");
  return false;
}
