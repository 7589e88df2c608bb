import { openDialog } from "../../store/navigation.ts";
import { showProgress } from "../../store/progress.ts";
import { runTask } from "../../worker/run-task.ts";
import type { Placed } from "../import/export-folder.ts";
import { receiveRunning } from "../import/receive-running.ts";
import type { Choices, Outcome } from "./repository.task.ts";

export const NO_CHOICES: Choices = { variableFiles: [], answers: {} };

export function readRepository(files: Placed<Blob>[], choices: Choices): Promise<Outcome> {
  return runTask<typeof import("./repository.task.ts")>("repository", files, choices);
}

/** Opens a folder of Terraform files at once if there is nothing to ask, and otherwise asks. */
export async function receiveRepository(name: string, files: Placed<Blob>[]): Promise<void> {
  const first = await showProgress(`Reading ${name}`, () => readRepository(files, NO_CHOICES));
  const { folders, variableFiles, hasState, questions, result } = first;
  // A sample of variables is worth offering only where something is missing.
  const mayDiffer = variableFiles.some((path) => /\.tfvars(?:\.json)?$/.test(path) && !/example|sample/.test(path));
  if (folders.length > 1 || questions.length > 0 || hasState || mayDiffer)
    return openDialog("repository", { name, files, first });
  if (typeof result === "string") throw new Error(result);
  await receiveRunning(name, result.running);
}
