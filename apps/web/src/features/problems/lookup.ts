import { groupBy, type Path, type Problem, type Severity } from "@topoform/model";
import { startsWith } from "../inspector/form/place.ts";

/** Worst first. */
export const SEVERITIES: Severity[] = ["error", "warning", "note"];

const indexes = new WeakMap<Problem[], Map<string, Problem[]>>();

function itemOf(path: Path): string {
  return path.slice(0, 2).join(".");
}

/** The problems at a place or beneath it. Every field asks, so they are first sorted by item. */
export function problemsUnder(problems: Problem[], path: Path): Problem[] {
  const index = indexes.get(problems) ?? groupBy(problems, (problem) => itemOf(problem.path));
  indexes.set(problems, index);
  const candidates = path.length < 2 ? problems : (index.get(itemOf(path)) ?? []);
  return candidates.filter((problem) => startsWith(problem.path, path));
}

/** The highest severity among problems. */
export function worst(problems: Problem[]): Severity | undefined {
  return SEVERITIES.find((severity) => problems.some((problem) => problem.severity === severity));
}

/** A React key for each problem, which holds while its figures change. */
export function problemKeys(problems: Problem[]): string[] {
  const seen = new Map<string, number>();
  return problems.map(({ rule, path }) => {
    const key = `${rule} ${path.join(".")}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return `${key} ${seen.get(key)}`;
  });
}
