import { type Analysis, analyse, applyEdits, type Edit, editDesign, readDesign } from "@topoform/model";

export interface Analysed {
  text: string;
  analysis: Analysis;
}

let last: Analysed | undefined;

function isLayout(edit: Edit): boolean {
  return "path" in edit && edit.path[0] === "layout";
}

/** Positions mean nothing to the machines, so nothing is resolved, checked or locked. Only lines may have moved. */
function rearrange(before: Analysed, edits: Edit[]): Analysed {
  const text = applyEdits(before.text, edits);
  const { design, source, locate } = readDesign(text);
  const problems = before.analysis.problems.map((problem) => {
    const { line, column } = locate(problem.path);
    return { ...problem, line, column };
  });
  return { text, analysis: { ...before.analysis, design, source, problems } };
}

/** Analyses a text, after applying the edits if there are any. */
export function work(text: string, edits?: Edit[]): Analysed {
  // A fault in the text is tied to its characters, and may lie in the layout itself.
  const onlyMoves = last?.text === text && edits?.every(isLayout) && readDesign(text).problems.length === 0;
  if (!edits) last = { text, analysis: analyse(text) };
  else if (last && onlyMoves) last = rearrange(last, edits);
  else last = editDesign(text, edits);
  return last;
}
