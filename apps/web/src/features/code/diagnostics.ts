import type { Diagnostic } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { Problem } from "@topoform/model";
import { edit } from "../../store/document.ts";

const MOST_MARKED = 500;

/** The offset of a line and column, both from 1, kept within the text. */
export function offsetOf(doc: Text, line: number, column: number): number {
  const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  return Math.min(from + Math.max(column, 1) - 1, to);
}

/** Problems as underlines, each with its fixes. */
export function diagnostics(doc: Text, problems: Problem[]): Diagnostic[] {
  return problems.slice(0, MOST_MARKED).map((problem) => {
    const from = offsetOf(doc, problem.line ?? 1, problem.column ?? 1);
    const rest = doc.sliceString(from, Math.min(doc.lineAt(from).to, from + 200));
    // A problem knows only where it starts: underline the key or value that begins there.
    const word = /^.+?(?=\s*(?:[,\]}]|:\s|:$|\s#|$))/.exec(rest)?.[0] ?? "";
    return {
      from,
      to: from + word.length,
      severity: problem.severity === "note" ? "info" : problem.severity,
      message: problem.message,
      source: problem.rule,
      actions: problem.fixes.map((fix) => ({ name: fix.title, apply: () => void edit(fix.edits) })),
    };
  });
}
