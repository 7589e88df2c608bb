import { ReadCache } from "./design/cache.ts";
import type { Design } from "./design/design.ts";
import { valueAt } from "./design/json.ts";
import { type Reading, readDesign } from "./design/read/read.ts";
import { applyEdits } from "./edits/apply.ts";
import type { Edit } from "./edits/edit.ts";
import { withWayBack } from "./edits/operations/switch-platform.ts";
import { environmentsOf, readEnvironment, resolveAmong } from "./environments/environments.ts";
import { withNamedPlace } from "./name-places.ts";
import type { Problem } from "./problem.ts";
import { assignmentEdits } from "./resolve/assigned/edits.ts";
import type { Topology } from "./resolve/topology.ts";
import { check } from "./rules/check.ts";
import type { JsonObject, Path, Platform } from "./values.ts";

/** All that follows from a design's text, as plain data. */
export interface Analysis {
  design: Design;
  /** The JSON as written, with aliases and merge keys resolved. */
  source: JsonObject;
  topology: Topology;
  /** Each with its line. Faults of the text come first, then the rules' errors, warnings and notes. */
  problems: Problem[];
  /** Set where all this is of one environment of the file. */
  environment?: string;
  /** The keys of the file's environments, if it has any. */
  environments?: string[];
}

export interface AnalyseOptions {
  /** Retargets the design. */
  platform?: Platform | undefined;
  /** An older topology of the design, whose values fill whatever `assigned` lacks. */
  inherit?: Topology | undefined;
  /** Analyses this environment in place of the design itself. */
  environment?: string | undefined;
}

/** After these, the design as read may lack whole parts: it is neither judged nor locked. */
const UNREADABLE = new Set(["syntax", "version-unsupported", "limit-exceeded"]);

/** Whether any of the problems blocks an export. */
export function hasErrors(problems: readonly Problem[]): boolean {
  return problems.some((problem) => problem.severity === "error");
}

function isUnreadable(problems: readonly Problem[]): boolean {
  return problems.some((problem) => UNREADABLE.has(problem.rule));
}

/** The problems, each at the line and column where its place is written. */
export function locateProblems({ locate }: Pick<Reading, "locate">, problems: readonly Problem[]): Problem[] {
  return problems.map((problem) => {
    const { line, column } = locate(problem.path);
    return { ...problem, line, column };
  });
}

/** Reads, resolves and checks a design. It never throws. */
export function analyse(text: string, options?: AnalyseOptions): Analysis {
  return analyseReading(readDesign(text), options);
}

/** Resolves and checks a design that has been read. */
export function analyseReading(file: Reading, { platform, inherit, environment }: AnalyseOptions = {}): Analysis {
  const reading = environment === undefined ? file : readEnvironment(file, environment);
  const design = platform ? { ...reading.design, platform } : reading.design;
  const { topology, neighbours } = resolveAmong(file, { key: environment ?? null, design, inherit });
  const judged = isUnreadable(reading.problems) ? [] : check(design, topology, reading.problems, neighbours);
  const undoable = (problem: Problem): Problem => ({
    ...problem,
    fixes: problem.fixes.map((fix) => withWayBack(fix, reading)),
  });
  const faults = reading.problems.map((problem) => withNamedPlace(problem, reading.source, topology));
  const problems = [...faults, ...locateProblems(reading, design.previous ? judged.map(undoable) : judged)];
  const environments = environmentsOf(file.design);
  const among = { ...(environment !== undefined && { environment }), ...(environments.length > 0 && { environments }) };
  return { design, source: reading.source, topology, problems, ...among };
}

function choicesToRecord({ design, topology, problems }: Analysis): Edit[] {
  return isUnreadable(problems) ? [] : assignmentEdits(design, topology, { prune: !hasErrors(problems) });
}

/** The edits to the file that bring `assigned` up to date: none, if it is locked. While it has errors they only add. */
export function lockEdits(analysis: Analysis): Edit[] {
  const { environment, environments = [] } = analysis;
  if (environment === undefined) return choicesToRecord(analysis);
  return choicesToRecord(analysis).flatMap((edit) =>
    edit.op === "splice" || !environments.includes(environment)
      ? []
      : { ...edit, path: ["environments", environment, ...edit.path] },
  );
}

/** Whether `assigned` holds every choice that the design needs. It may lack facts that a baseline gives just as well. */
export function isLocked(analysis: Analysis): boolean {
  const choices = (line: unknown, { path }: { path: Path }): unknown => {
    const extra = analysis.topology.machines.find(({ id }) => path[1] === "machines" && id === path[2])?.extra;
    // What `extra` overrides was never Topoform's to choose.
    const facts = ["defaults|drive|version|kubernetes", extra?.vm_id && "vmid", extra?.flavor_name && "flavor"];
    const words = new RegExp(`(?:^| )(?:${facts.filter(Boolean).join("|")})=\\S+`, "g");
    return typeof line === "string" ? line.replace(words, "").trim() : line;
  };
  return choicesToRecord(analysis).every(
    (edit) => edit.op === "set" && choices(edit.value, edit) === choices(valueAt(analysis.design, edit.path), edit),
  );
}

/** The text with every choice that Topoform made recorded in `assigned`, and all else as it was. */
export function lock(text: string, options?: AnalyseOptions): string {
  const cache = new ReadCache();
  return applyEdits(text, lockEdits(analyseReading(readDesign(text, cache), options)), cache);
}
