import { ImportError, type Imported, type ImportOptions, importDesign, MAX_IMPORT_BYTES } from "@topoform/importers";
import { analyse } from "@topoform/model";
import { readBytes, textOf } from "../bytes.ts";
import { Failure, INVALID } from "../failure.ts";
import { writeFiles } from "../files.ts";
import { readInput, writeBack } from "../input.ts";
import { isRepository, type RepositoryOptions } from "../repository/options.ts";
import { counted, print, summary, tell } from "../terminal.ts";

async function importFrom(source: string, options: ImportOptions & RepositoryOptions): Promise<Imported> {
  if (isRepository(source, [options.assignments, options.root], true))
    return (await import("./import-folder.ts")).importFolder(source, options);
  const label = source === "-" ? "standard input" : source;
  const { bytes } = await readBytes(source, MAX_IMPORT_BYTES);
  if (bytes.length > MAX_IMPORT_BYTES) {
    throw new Failure(INVALID, `${label} is larger than 64 MiB, the most that can be imported [limit-exceeded]`);
  }
  // A saved plan is no text, but the importer knows what to say of it.
  const isZip = bytes.subarray(0, 4).toString() === "PK\u0003\u0004";
  try {
    return importDesign(isZip ? bytes.toString("latin1") : textOf(bytes, label), options);
  } catch (error) {
    throw error instanceof ImportError ? new Failure(INVALID, `${label}: ${error.message}`) : error;
  }
}

function report({ text, adopts, machines, refused, notCarried }: Imported): void {
  for (const [heading, notes] of Object.entries({ "Not carried over:": notCarried, "Not adopted:": refused })) {
    if (notes.length > 0) tell([heading, ...notes.map(({ where, what }) => `  ${where}: ${what}`), ""].join("\n"));
  }
  const count = counted(machines, "machine");
  tell(`${adopts ? "Adopted" : "Imported"} ${count}; the design has ${summary(analyse(text).problems)}.`);
  if (!adopts) tell("Its export creates new machines. It does not adopt the existing ones.");
}

/** `topoform import`. It succeeds if it gives a design, whatever that design's problems. Here `into` names a file. */
export async function importFile(source: string, { into, ...options }: ImportOptions): Promise<void> {
  const design = into === undefined ? undefined : await readInput(into);
  const imported = await importFrom(source, { ...options, into: design?.text });
  if (design?.file) writeFiles(writeBack(design, imported.text));
  else print(imported.text);
  report(imported);
}
