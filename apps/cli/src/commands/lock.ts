import { analyse, lock as lockText } from "@topoform/model";
import { writeFiles } from "../files.ts";
import { readInput, writeBack } from "../input.ts";
import { stopAtErrors } from "../problems.ts";
import { print, tell } from "../terminal.ts";

/** `topoform lock`. A design that is not a file is printed. */
export async function lock(source: string): Promise<void> {
  const input = await readInput(source);
  const { problems, environments = [] } = analyse(input.text);
  stopAtErrors(input, problems);
  for (const environment of environments) stopAtErrors(input, analyse(input.text, { environment }).problems);
  const text = environments.reduce((last, environment) => lockText(last, { environment }), lockText(input.text));
  if (!input.file) return print(text);
  writeFiles(writeBack(input, text));
  tell(text === input.text ? `${input.label} is locked already` : `Locked ${input.label}`);
}
