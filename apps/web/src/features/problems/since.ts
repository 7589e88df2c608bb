import type { Analysis, Problem } from "@topoform/model";

function identity({ rule, severity, path }: Problem): string {
  return [rule, severity, ...path].join(" ");
}

/** The errors and warnings that a design did not have before. */
export function problemsSince(before: Problem[], { problems }: Analysis): Problem[] {
  const known = new Set(before.map(identity));
  return problems.filter((problem) => problem.severity !== "note" && !known.has(identity(problem)));
}
