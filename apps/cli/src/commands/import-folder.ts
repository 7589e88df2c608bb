import { RepositoryError, stateIn } from "@topoform/hcl";
import { ImportError, type Imported, type ImportOptions, importDesign, importReading } from "@topoform/importers";
import { Failure, INVALID } from "../failure.ts";
import { Folder } from "../repository/folder.ts";
import type { RepositoryOptions } from "../repository/options.ts";
import { tell } from "../terminal.ts";

async function fromConfiguration(folder: Folder, options: ImportOptions): Promise<Imported> {
  const { reading, questions } = await folder.open();
  if (questions.length > 0) {
    const lines = questions.flatMap((each) => [`  ${folder.place(each)}: ${each.message}.`, `    ${each.decides}`]);
    tell(
      [
        "Not known:",
        ...lines,
        ...(questions.some(({ isAnswerable }) => isAnswerable) ? [folder.advice()] : []),
        "",
      ].join("\n"),
    );
  }
  const isIncomplete = questions.some(({ hidesMachines }) => hidesMachines);
  try {
    const imported = importReading(reading, options);
    if (isIncomplete) tell("The design lacks the machines whose number is not known.", "warning");
    return imported;
  } catch (error) {
    if (isIncomplete && error instanceof ImportError)
      throw new ImportError("No machine can be known without the values above.");
    throw error;
  }
}

/** The design for a folder of Terraform files: from its state if that holds anything, and else from its configuration. */
export async function importFolder(
  source: string,
  options: ImportOptions & RepositoryOptions & { state?: boolean },
): Promise<Imported> {
  const folder = new Folder(source, options);
  try {
    const state =
      options.state === false ? undefined : stateIn(folder.files, folder.path, process.env.TF_WORKSPACE || undefined);
    if (!state) return await fromConfiguration(folder, options);
    tell(`Reading what runs from ${folder.shown(state.path)}. For what the .tf files say instead, add --no-state.\n`);
    return importDesign(state.text, options);
  } catch (error) {
    if (error instanceof ImportError) throw new Failure(INVALID, `${source}: ${error.message}`);
    if (!(error instanceof RepositoryError)) throw error;
    throw new Failure(
      INVALID,
      `${error.location ? folder.place(error.location) : source}: ${error.message} [${error.rule}]`,
    );
  }
}
