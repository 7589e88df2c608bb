import type { Design } from "../design/design.ts";
import type { Problem, Severity } from "../problem.ts";
import type { Topology } from "../resolve/topology.ts";
import type { Path } from "../values.ts";
import { RULES } from "./index.ts";
import type { Finding } from "./support/rule.ts";
import { Scene } from "./support/scene.ts";

const ORDER: Record<Severity, number> = { error: 0, warning: 1, note: 2 };

function startsWith(path: Path, start: Path): boolean {
  return start.length <= path.length && start.every((step, position) => `${step}` === `${path[position]}`);
}

/** A misspelt key may have been meant as any of its siblings, so it counts as a fault of the whole map. */
function follows({ unless = [] }: Finding, faults: readonly Problem[]): boolean {
  return unless.some((place) =>
    faults.some(({ path, rule }) => {
      if (rule === "unknown-key" && path.length === place.length) return startsWith(place, path.slice(0, -1));
      return startsWith(path, place) || (path.length > 0 && startsWith(place, path));
    }),
  );
}

function isAccepted({ accept = [] }: Design, rule: string, path: Path): boolean {
  const place = path.join(".");
  return accept.some(({ rule: id, at }) => {
    const start = at?.replace(/\[(\d+)\]/g, ".$1");
    return id === rule && (!start || place === start || place.startsWith(`${start}.`));
  });
}

/**
 * Judges a resolved design by every rule: errors first, then warnings, then notes, without those that it accepts.
 *
 * Pass the problems of reading as `faults`, and nothing is reported that merely follows from one of them.
 */
export function check(design: Design, topology: Topology, faults: readonly Problem[] = []): Problem[] {
  const scene = new Scene(design, topology);
  const problems: Problem[] = [];
  // Without a platform there is no saying what can work; with machines cut off at the limit, no figure is right.
  if (design.platform === undefined || faults.some((fault) => fault.rule === "limit-exceeded")) return problems;
  for (const rule of RULES) {
    if (!rule.check || (rule.platforms && !rule.platforms.includes(topology.platform))) continue;
    for (const finding of rule.check(scene)) {
      const { message, path, severity = rule.severity, fixes = [], machines } = finding;
      if (follows(finding, faults) || (severity !== "error" && isAccepted(design, rule.id, path))) continue;
      const problem: Problem = { rule: rule.id, severity, message, path, line: null, column: null, fixes };
      if (machines?.length) problem.machines = [...new Set(machines.map((machine) => machine.id))];
      problems.push(problem);
    }
  }
  return problems.sort((a, b) => ORDER[a.severity] - ORDER[b.severity]);
}
