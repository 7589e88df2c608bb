import type { Problem } from "@topoform/model";

type Finding = Pick<Problem, "rule" | "path" | "message"> & Partial<Pick<Problem, "severity">>;

/** Adds what lowering found, as an error unless it says otherwise, and once however many machines meet it. */
export function reportOnce(problems: Problem[], finding: Finding): void {
  if (problems.some((problem) => problem.message === finding.message)) return;
  problems.push({ severity: "error", ...finding, line: null, column: null, fixes: [] });
}
