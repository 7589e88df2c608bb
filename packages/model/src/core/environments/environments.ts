import type { Design } from "../design/design.ts";
import { LIMITS } from "../design/limits.ts";
import { type Reading, readDesign } from "../design/read/read.ts";
import { writeDesign } from "../design/write/block.ts";
import type { Problem } from "../problem.ts";
import { resolve } from "../resolve/resolve.ts";
import type { Topology } from "../resolve/topology.ts";
import { joinedAddresses, type Neighbour } from "./neighbours.ts";
import { environmentSource, placeInFile } from "./overrides.ts";

/** The keys of a design's environments. */
export function environmentsOf({ environments = {} }: Design): string[] {
  return Object.keys(environments).slice(0, LIMITS.environments);
}

/** An environment as a design that stands alone: what its export carries. */
export function environmentText(text: string, key: string): string {
  return writeDesign(environmentSource(readDesign(text).source, key));
}

/** Reads one environment of a file. Its paths are those of a design, and its lines are the file's. */
export function readEnvironment(file: Reading, key: string): Reading {
  const locate: Reading["locate"] = (path) => file.locate(placeInFile(file.source, key, path));
  const ofFile = file.problems.filter(
    ({ rule, path }) =>
      path.length === 0 ||
      rule === "version-unsupported" ||
      rule === "limit-exceeded" ||
      (path[0] === "environments" && (path[1] ?? key) === key),
  );
  const known = environmentsOf(file.design);
  if (!known.includes(key) && ofFile.length === 0) {
    const message = `The design has no environment ${key}. It has ${known.join(", ") || "none"}`;
    const { line, column } = file.locate(["environments"]);
    ofFile.push({
      rule: "reference-missing",
      severity: "error",
      message,
      path: ["environments"],
      line,
      column,
      fixes: [],
    });
  }
  const { design, source, problems } = readDesign(writeDesign(environmentSource(file.source, key)));
  const own = problems.map((problem): Problem => {
    const { line, column } = locate(problem.path);
    // A splice counts in a text that the user has never seen.
    const fixes = problem.fixes.filter(({ edits }) => edits.every(({ op }) => op !== "splice"));
    return { ...problem, line, column, fixes };
  });
  return { design, source, problems: ofFile.length > 0 ? ofFile : own, locate };
}

/**
 * Resolves a file's design, or one of its environments, beside the others. On a network that several join, none chooses
 * an address that another has.
 */
export function resolveAmong(
  file: Reading,
  current: { key: string | null; design: Design; inherit: Topology | undefined },
): { topology: Topology; neighbours: Neighbour[] } {
  if (!file.design.environments) return { topology: resolve(current.design, current), neighbours: [] };
  const members = [null, ...environmentsOf(file.design)].map((key) => {
    const isCurrent = key === current.key;
    const { design, problems } = isCurrent
      ? { ...current, problems: [] }
      : key === null
        ? file
        : readEnvironment(file, key);
    const inherit = isCurrent ? current.inherit : undefined;
    return { key, design, inherit, fault: problems[0]?.message ?? null, topology: resolve(design, { inherit }) };
  });
  for (const [at, member] of members.entries()) {
    const others = members.flatMap(({ topology }, position) =>
      joinedAddresses(topology).filter(({ origin }) => position < at || (position > at && origin !== "chosen")),
    );
    const avoid = new Set(others.map(({ address }) => address));
    const mustYield = joinedAddresses(member.topology).some(
      ({ origin, address }) => origin === "chosen" && avoid.has(address),
    );
    if (mustYield) member.topology = resolve(member.design, { inherit: member.inherit, avoid });
  }
  const own = members.find(({ key }) => key === current.key);
  return {
    topology: own?.topology ?? resolve(current.design),
    neighbours: own ? members.filter((member) => member !== own) : [],
  };
}
