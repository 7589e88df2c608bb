import type { Analysis } from "@topoform/model";
import { openChannel } from "./channel.ts";
import type { ModelAnswer, ModelQuestion } from "./model.worker.ts";
import { applyPatch } from "./patch.ts";

/** Unlike a timer, a message is not held back in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

class ModelClient {
  private readonly channel = openChannel<ModelQuestion, ModelAnswer>(
    () => new Worker(new URL("./model.worker.ts", import.meta.url), { type: "module" }),
  );
  /** The last answer, which the next is a patch against. */
  private analysis: Analysis | undefined;

  /** Starts the worker, so that it loads beside the page. */
  warm(): void {
    this.channel.warm();
  }

  /** Analyses a text, after applying the edits if there are any. Ask one question at a time. */
  async ask(question: ModelQuestion): Promise<{ text: string; analysis: Analysis; checked: boolean }> {
    const { text, patch, checked, isLarge } = await this.channel.ask(question);
    // Receiving a large answer, applying it and drawing it would together hold up the page.
    if (isLarge) await nextTask();
    const analysis = applyPatch(this.analysis, patch) as Analysis;
    this.analysis = analysis;
    if (isLarge) await nextTask();
    return { text, analysis, checked };
  }
}

/** The model, off the main thread. */
export const model = new ModelClient();
