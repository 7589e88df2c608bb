import type { Design } from "../design/design.ts";
import type { Neighbour } from "../environments/neighbours.ts";
import type { Problem, Severity } from "../problem.ts";
import { REGISTRY } from "../registry.ts";
import { readAssigned } from "../resolve/assigned/read.ts";
import type { Topology } from "../resolve/topology.ts";
import type { Path } from "../values.ts";
import { RULES } from "./index.ts";
import { RuleContext } from "./support/context.ts";
import { pastOverrides } from "./support/overridden.ts";

const ORDER: Record<Severity, number> = { error: 0, warning: 1, note: 2 };

/** A function that tells whether reading refused a value at, above or beneath a place. */
function faultFinder(faults: readonly Problem[]): (place: Path) => boolean {
  const key = (path: Path, length: number): string => path.slice(0, length).join("\n");
  const refused = new Set<string>();
  const above = new Set<string>();
  const misspelt = new Set<string>();
  for (const { path, rule } of faults) {
    refused.add(key(path, path.length));
    for (let length = 1; length < path.length; length++) above.add(key(path, length));
    // A misspelt key may have been meant as any of its siblings.
    if (rule === "unknown-key") misspelt.add(key(path, path.length - 1));
  }
  return (place) =>
    above.has(key(place, place.length)) ||
    misspelt.has(key(place, place.length - 1)) ||
    place.some((_, position) => refused.has(key(place, position + 1)));
}

/** Whether the design's `accept` covers a rule at a place. It holds for warnings and notes, never for errors. */
export function isAccepted({ accept = [] }: Design, rule: string, path: Path): boolean {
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
export function check(
  design: Design,
  topology: Topology,
  faults: readonly Problem[] = [],
  neighbours: readonly Neighbour[] = [],
): Problem[] {
  const problems: Problem[] = [];
  // Without a platform there is no saying what can work; with machines cut off at the limit, no figure is right.
  if (design.platform === undefined || faults.some((fault) => fault.rule === "limit-exceeded")) return problems;
  const context = new RuleContext(design, topology, { ...REGISTRY, readAssigned }, neighbours);
  const isFaulty = faultFinder(faults);
  const isAdopted = ({ id }: { id: string }): boolean => Boolean(context.machines.get(id)?.adopted);
  const isAsImported = ({ id }: { id: string }): boolean => context.machines.get(id)?.adopted?.isEdited === false;
  for (const rule of RULES) {
    for (const finding of rule.on?.(context.platform) === false ? [] : (rule.check?.(context) ?? [])) {
      const { message, path, machines } = finding;
      const isLivedWith = rule.livedWith && machines?.length && machines.every(isAsImported);
      const severity = isLivedWith ? "warning" : (finding.severity ?? rule.severity);
      if (rule.whenBuilding && machines?.length && machines.every(isAdopted)) continue;
      if (faults.length > 0 && finding.unless?.some(isFaulty)) continue;
      if (severity !== "error" && isAccepted(design, rule.id, path)) continue;
      const fixes = (finding.fixes ?? []).map((fix) => pastOverrides(context, fix));
      const problem: Problem = { rule: rule.id, severity, message, path, line: null, column: null, fixes };
      if (machines?.length) problem.machines = [...new Set(machines.map((machine) => machine.id))];
      problems.push(problem);
    }
  }
  return problems.sort((a, b) => ORDER[a.severity] - ORDER[b.severity]);
}
