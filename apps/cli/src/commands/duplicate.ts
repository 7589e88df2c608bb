import { existsSync } from "node:fs";
import { analyse, duplicateDesign } from "@topoform/model";
import { Failure, USAGE } from "../failure.ts";
import { writeFiles } from "../files.ts";
import { readInput } from "../input.ts";
import { stopAtErrors } from "../problems.ts";
import { print, tell } from "../terminal.ts";

interface Options {
  name: string;
  out?: string;
  beside?: string[];
}

/** `topoform duplicate`. The copy is printed, unless `out` names a new file for it. */
export async function duplicate(source: string, { name, out = "-", beside = [] }: Options): Promise<void> {
  if (out !== "-" && existsSync(out)) throw new Failure(USAGE, `${out} exists already. Name another file with --out`);
  const input = await readInput(source);
  const { problems, topology } = analyse(input.text);
  stopAtErrors(input, problems);
  if (name.trim() === "" || name === topology.name)
    throw new Failure(USAGE, `--name needs a name other than ${topology.name}`);
  const others = await Promise.all(beside.map(async (other) => (await readInput(other)).text));
  const { text, shared } = duplicateDesign(input.text, name, others);
  if (out === "-") print(text);
  else {
    writeFiles([{ path: out, content: text }]);
    print(`Wrote ${out}\n`);
  }
  for (const line of shared) tell(line, "warning");
}
