import { type Analysis, type Edit, readDesign, resolve } from "@topoform/model";
import { expose } from "comlink";
import type { startWork } from "./model-work.ts";
import { diff, type Patch, sizeOf } from "./patch.ts";

export interface ModelQuestion {
  text: string;
  edits?: Edit[];
  environment?: string | undefined;
  /** An answer without the rules' problems will do, if the rules have not been fetched yet. */
  sketch?: boolean;
}

export interface ModelAnswer {
  text: string;
  /** Against the analysis of the answer before. */
  patch: Patch;
  checked: boolean;
  /** Whether much changed, as it does when a design is first locked. */
  isLarge: boolean;
}

const LARGE_PATCH = 5000;

/** Answers one page's questions, each with a patch against the answer before. */
function conversation(): (question: ModelQuestion) => Promise<ModelAnswer> {
  let sent: Analysis | undefined;
  let fullWork: ReturnType<typeof startWork> | undefined;

  function answer(text: string, analysis: Analysis, checked: boolean): ModelAnswer {
    const patch = diff(sent, analysis);
    sent = analysis;
    return { text, patch, checked, isLarge: sizeOf(patch) > LARGE_PATCH };
  }

  return async ({ text, edits, environment, sketch }) => {
    // Rules and edits are two fifths of the model, and a first drawing needs neither.
    if (sketch && !fullWork) {
      const { design, source, problems } = readDesign(text);
      return answer(text, { design, source, problems, topology: resolve(design) }, false);
    }
    fullWork ??= (await import("./model-work.ts")).startWork();
    const done = fullWork(text, edits, environment);
    return answer(done.text, done.analysis, true);
  };
}

expose(conversation());
