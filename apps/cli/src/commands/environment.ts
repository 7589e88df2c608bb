import { addEnvironment, analyse, EditError, editDesign, lock } from "@topoform/model";
import { Failure, USAGE } from "../failure.ts";
import { writeFiles } from "../files.ts";
import { readInput, writeBack } from "../input.ts";
import { stopAtErrors } from "../problems.ts";
import { print, tellProblems } from "../terminal.ts";

function withEnvironment(text: string, key: string): string {
  try {
    return lock(editDesign(text, addEnvironment(text, key)).text, { environment: key });
  } catch (error) {
    throw error instanceof EditError ? new Failure(USAGE, error.message) : error;
  }
}

/** `topoform environment`. */
export async function environment(source: string, key: string): Promise<void> {
  const input = await readInput(source);
  if (!input.file) throw new Failure(USAGE, "An environment is written to the design's file, so it needs one");
  stopAtErrors(input, analyse(input.text).problems);
  const text = withEnvironment(input.text, key);
  writeFiles(writeBack(input, text));
  const { problems } = analyse(text, { environment: key });
  tellProblems(
    { ...input, text },
    problems.filter(({ rule }) => rule.startsWith("environment-")),
  );
  print(
    `Added ${key} to ${input.label}. State what differs under environments.${key}, and export it with --env ${key}.\n`,
  );
}
