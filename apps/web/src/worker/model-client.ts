import type { Analysis } from "@topoform/model";
import { openChannel } from "./channel.ts";
import type { ModelAnswer, ModelQuestion } from "./model.worker.ts";
import { applyPatch } from "./patch.ts";

const channel = openChannel<ModelQuestion, ModelAnswer>(
  () => new Worker(new URL("./model.worker.ts", import.meta.url), { type: "module" }),
);

let analysis: Analysis | undefined;

/** Starts the model's worker, so that it loads beside the page. */
export function warmModel(): void {
  channel.warm();
}

/** Analyses a text off the main thread, after applying the edits if there are any. */
export async function askModel(
  question: ModelQuestion,
): Promise<{ text: string; analysis: Analysis; checked: boolean }> {
  const { text, patch, checked } = await channel.ask(question);
  analysis = applyPatch(analysis, patch) as Analysis;
  return { text, analysis, checked };
}
