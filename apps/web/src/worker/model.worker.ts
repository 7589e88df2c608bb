import { type Analysis, analyse, applyEdits, type Edit, editDesign, readDesign } from "@topoform/model";
import { serveChannel } from "./channel.ts";
import { diff, type Patch } from "./patch.ts";

export interface ModelQuestion {
  text: string;
  edits?: Edit[];
}

export interface ModelAnswer {
  text: string;
  /** Against the analysis of the answer before. */
  patch: Patch;
}

let last: { text: string; analysis: Analysis } | null = null;

function isLayout(edit: Edit): boolean {
  return "path" in edit && edit.path[0] === "layout";
}

function work({ text, edits }: ModelQuestion): { text: string; analysis: Analysis } {
  if (!edits) return { text, analysis: analyse(text) };
  if (last?.text !== text || !edits.every(isLayout)) return editDesign(text, edits);

  // Positions mean nothing to the machines, so nothing is resolved or checked again. Only lines may have moved.
  const moved = applyEdits(text, edits);
  const { design, source, locate } = readDesign(moved);
  const problems = last.analysis.problems.map((problem) => {
    const { line, column } = locate(problem.path);
    return { ...problem, line, column };
  });
  return { text: moved, analysis: { ...last.analysis, design, source, problems } };
}

serveChannel((question: ModelQuestion): ModelAnswer => {
  const next = work(question);
  const patch = diff(last?.analysis, next.analysis);
  last = next;
  return { text: next.text, patch };
});
