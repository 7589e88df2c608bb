import { ExportError, type Plan, planDesign } from "@topoform/exporters";
import { type Analysis, hasErrors, locateProblems, type Problem, readDesign, readEnvironment } from "@topoform/model";
import { changedFiles } from "./beside.ts";
import { Failure, INVALID } from "./failure.ts";
import type { Input } from "./input.ts";
import { summary, tellProblems } from "./terminal.ts";

/** Gives lines to the problems that an exporter found, which knows only their paths. */
export function located(text: string, problems: readonly Problem[], environment?: string): Problem[] {
  if (problems.every(({ line }) => line !== null)) return [...problems];
  const file = readDesign(text);
  const reading = environment === undefined ? file : readEnvironment(file, environment);
  return problems.flatMap((problem) => (problem.line === null ? locateProblems(reading, [problem]) : problem));
}

/** Tells the errors and warnings, and ends the command if there are errors. Notes are left to `check`. */
export function stopAtErrors(input: Input, problems: readonly Problem[]): void {
  const shown = located(
    input.text,
    [...changedFiles(input), ...problems].filter(({ severity }) => severity !== "note"),
  );
  tellProblems(input, shown);
  if (hasErrors(shown)) throw new Failure(INVALID, `${input.label} has ${summary(shown)}`);
}

/** The plan of a design, or the end of the command if it has errors. */
export async function planOrStop(input: Input, analysis: Analysis): Promise<Plan> {
  try {
    return await planDesign(analysis);
  } catch (error) {
    if (error instanceof ExportError) stopAtErrors(input, error.problems);
    throw error;
  }
}
