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

/** Unlike a timer, a message is not held back in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** Analyses a text off the main thread, after applying the edits if there are any. Ask one question at a time. */
export async function askModel(
  question: ModelQuestion,
): Promise<{ text: string; analysis: Analysis; checked: boolean }> {
  const { text, patch, checked, isLarge } = await channel.ask(question);
  // Receiving a large answer, applying it and drawing it would together hold up the page.
  if (isLarge) await nextTask();
  analysis = applyPatch(analysis, patch) as Analysis;
  if (isLarge) await nextTask();
  return { text, analysis, checked };
}
