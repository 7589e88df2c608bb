import { ELSEWHERE } from "./functions/files.ts";
import { Module } from "./modules/module.ts";
import { Run } from "./modules/run.ts";
import { type Assignment, givenValues } from "./modules/variables.ts";
import { overLimit, RepositoryError, type Source } from "./place.ts";
import { type Evaluated, readModule } from "./reading.ts";
import { type Files, Repository } from "./repository.ts";
import { loadGrammar } from "./syntax/grammar.ts";

export interface OpenOptions {
  /** The root module's folder within the repository. */
  folder?: string;
  /** The repository's absolute path, where that is known. */
  root?: string;
  /** The values of `TF_VAR_NAME`, by name. */
  environment?: Record<string, string>;
  /** Files of variables and single values, in their order. A value may also answer a question, under its name. */
  assignments?: Assignment[];
}

export interface Opened extends Evaluated {
  /** Every file that was read. */
  sources: Source[];
}

/** The root module, of which nothing is worked out yet. */
export async function rootModule(repository: Repository, options: OpenOptions): Promise<Module> {
  const { folder = "", root = ELSEWHERE, environment = {}, assignments = [] } = options;
  await loadGrammar();
  const answers = new Map(assignments.flatMap((each) => ("name" in each ? [[each.name, each.text] as const] : [])));
  const run = new Run({ repository, folder, root, answers });
  const configuration = run.configuration(folder);
  const isEmpty = ![...(configuration?.blocks.values() ?? [])].some(({ type }) => /^(?:resource|module)$/.test(type));
  if (isEmpty && repository.files.list(folder).includes("terragrunt.hcl")) {
    const message = "Terragrunt's files are not read. Import the state: terragrunt state pull | topoform import -";
    throw new RepositoryError("value-invalid", message);
  }
  if (!configuration) throw new RepositoryError("value-invalid", "The folder holds no .tf file");
  const stray = [...answers.keys()].find((name) => !/[.:]/.test(name) && !configuration.blocks.has(`variable.${name}`));
  if (stray !== undefined) throw new RepositoryError("value-invalid", `The configuration has no variable ${stray}`);
  const given = givenValues(run, environment, assignments);
  return new Module(run, configuration, { address: "", calls: [], path: ".", given: (name) => given.get(name) });
}

/**
 * Works out the resources of a configuration, with no provider and no network. It runs nothing, and reads only `files`.
 *
 * @throws RepositoryError for a fault of syntax, or past a limit.
 */
export async function openConfiguration(files: Files, options: OpenOptions = {}): Promise<Opened> {
  const repository = new Repository(files);
  try {
    return { ...readModule(await rootModule(repository, options)), sources: [...repository.sources.values()] };
  } catch (error) {
    // The stack has run out, as when a template includes itself.
    if (error instanceof RangeError) throw overLimit("Values and templates refer to each other several hundred deep");
    throw error;
  }
}
