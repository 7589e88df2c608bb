import { ImportError, importDesign, MAX_IMPORT_BYTES } from "@topoform/importers";
import { analyse } from "@topoform/model";
import { readBytes, textOf } from "../bytes.ts";
import { Failure, INVALID } from "../failure.ts";
import { counted, print, summary, tell } from "../terminal.ts";

/** `topoform import`. It succeeds if it prints a design, whatever that design's problems. */
export async function importFile(source: string, { name }: { name?: string }): Promise<void> {
  const label = source === "-" ? "standard input" : source;
  const { bytes } = await readBytes(source, MAX_IMPORT_BYTES);
  if (bytes.length > MAX_IMPORT_BYTES) {
    throw new Failure(INVALID, `${label} is larger than 64 MiB, the most that can be imported [limit-exceeded]`);
  }
  // A saved plan is no text, but the importer knows what to say of it.
  const isZip = bytes.subarray(0, 4).toString() === "PK\u0003\u0004";
  try {
    const { text, machines, notCarried } = importDesign(isZip ? bytes.toString("latin1") : textOf(bytes, label), {
      name,
    });
    print(text);
    if (notCarried.length > 0)
      tell(["Not carried over:", ...notCarried.map(({ where, what }) => `  ${where}: ${what}`), ""].join("\n"));
    tell(`Imported ${counted(machines, "machine")}; the design has ${summary(analyse(text).problems)}.`);
    tell("Its export creates new machines. It does not adopt the existing ones.");
  } catch (error) {
    throw error instanceof ImportError ? new Failure(INVALID, `${label}: ${error.message}`) : error;
  }
}
