import { type Analysis, fieldAt, type Path, type Problem } from "@topoform/model";
import { allProblems } from "../../problems/all-problems.ts";
import { problemsUnder } from "../../problems/lookup.ts";
import type { Place } from "./place.ts";
import { read } from "./read.ts";

function pathsOf(analysis: Analysis, place: Place): Path[] {
  const { own, inherited } = read(analysis, place);
  return own === undefined && inherited ? [...place.paths, inherited.path] : place.paths;
}

/** The problems at a place or beneath it, those of an inherited value included. */
export function problemsWithin(analysis: Analysis, place: Place): Problem[] {
  return pathsOf(analysis, place).flatMap((path) => problemsUnder(allProblems(analysis), path));
}

/** The problems that a control shows. One about a shorthand as a whole goes to the key that it stands for. */
export function problemsOfValue(analysis: Analysis, place: Place): Problem[] {
  const ofShorthand = place.paths.flatMap((path) => {
    const parent = path.slice(0, -1);
    const field = fieldAt(parent);
    if (field?.kind !== "group" || field.shorthand !== path.at(-1)) return [];
    return problemsUnder(allProblems(analysis), parent).filter((problem) => problem.path.length === parent.length);
  });
  return [...ofShorthand, ...problemsWithin(analysis, place)];
}

/** The problems of a group, list or map that none of its members shows. */
export function problemsOfWhole(analysis: Analysis, place: Place): Problem[] {
  const hasShorthand = place.field.kind === "group" && place.field.shorthand !== undefined;
  return place.paths.flatMap((path) =>
    problemsUnder(allProblems(analysis), path).filter((problem) =>
      problem.path.length === path.length ? !hasShorthand : !fieldAt(problem.path.slice(0, path.length + 1)),
    ),
  );
}
