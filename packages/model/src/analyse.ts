import type { Design } from "./design/design.ts";
import { type Reading, readDesign } from "./design/read/read.ts";
import { applyEdits } from "./edits/apply.ts";
import type { Edit } from "./edits/edit.ts";
import { EditError } from "./edits/edit-error.ts";
import type { Problem } from "./problem.ts";
import { assignmentEdits } from "./resolve/assigned/edits.ts";
import { resolve } from "./resolve/resolve.ts";
import type { Topology } from "./resolve/topology.ts";
import { check } from "./rules/check.ts";
import type { JsonObject, Platform } from "./values.ts";

/** All that follows from a design's text, as plain data. Its parts are shared with later analyses: do not change them. */
export interface Analysis {
  design: Design;
  /** The JSON as written, with aliases and merge keys resolved. */
  source: JsonObject;
  topology: Topology;
  /** Each with its line. Faults of the text come first, then the rules' errors, warnings and notes. */
  problems: Problem[];
}

export interface AnalyseOptions {
  /** Retargets the design. */
  platform?: Platform | undefined;
  /** An older topology of the design, whose values fill whatever `assigned` lacks. */
  inherit?: Topology | undefined;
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

function passedLimit({ problems }: Analysis): Problem | undefined {
  return problems.find((problem) => problem.rule === "limit-exceeded");
}

function located(reading: Reading, problems: readonly Problem[]): Problem[] {
  return problems.map((problem) => {
    const { line, column } = reading.locate(problem.path);
    return { ...problem, line, column };
  });
}

interface Remembered {
  text: string;
  analysis: Analysis;
  locks?: Edit[];
}

/** The last analysis made without options. An edit starts from the text that the one before it left. */
let last: Remembered | undefined;
/** What the last edit started from. While someone types in a field, each keystroke starts from there again. */
let lastStart: Remembered | undefined;

/** Reads, resolves and checks a design. It never throws. */
export function analyse(text: string, { platform, inherit }: AnalyseOptions = {}): Analysis {
  const isPlain = !platform && !inherit;
  if (isPlain && last?.text === text) return last.analysis;
  const reading = readDesign(text);
  const design = platform ? { ...reading.design, platform } : reading.design;
  const topology = resolve(design, { inherit });
  const judged = isUnreadable(reading.problems) ? [] : check(design, topology, reading.problems);
  const analysis = {
    design,
    source: reading.source,
    topology,
    problems: [...reading.problems, ...located(reading, judged)],
  };
  if (isPlain) last = { text, analysis };
  return analysis;
}

/** The edits that bring `assigned` up to date: none, if the design is locked. While it has errors they only add. */
export function lockEdits(analysis: Analysis): Edit[] {
  const { design, topology, problems } = analysis;
  if (last?.analysis === analysis && last.locks) return last.locks;
  const locks = isUnreadable(problems) ? [] : assignmentEdits(design, topology, { prune: !hasErrors(problems) });
  if (last?.analysis === analysis) last.locks = locks;
  return locks;
}

/** The text with every choice that Topoform made recorded in `assigned`, and all else as it was. */
export function lock(text: string, options?: AnalyseOptions): string {
  return applyEdits(text, lockEdits(analyse(text, options)));
}

/** Moving things on the canvas changes no machine, so the topology and the verdicts carry over. */
function rearranged(before: Analysis, text: string): Analysis | undefined {
  const reading = readDesign(text);
  if (reading.problems.length > 0 || hasErrors(before.problems)) return undefined;
  const analysis = {
    ...before,
    design: reading.design,
    source: reading.source,
    problems: located(reading, before.problems),
  };
  last = { text, analysis, locks: [] };
  return analysis;
}

/**
 * Edits a design as one step: records the choices made so far, so that the edit cannot disturb them, makes the edits,
 * and records what they left to choose.
 *
 * @throws EditError as `applyEdits` does, or if the edits would make too many machines or networks.
 */
export function editDesign(text: string, edits: readonly Edit[]): { text: string; analysis: Analysis } {
  if (lastStart?.text === text) last = lastStart;
  const before = analyse(text);
  const locks = lockEdits(before);
  lastStart = last;
  const edited = applyEdits(text, [...locks, ...edits]);
  const onlyLayout = locks.length === 0 && edits.every((edit) => edit.op !== "splice" && edit.path[0] === "layout");
  const analysis = onlyLayout ? rearranged(before, edited) : undefined;
  if (analysis) return { text: edited, analysis };
  const limit = passedLimit(analyse(edited));
  if (limit && !passedLimit(before)) throw new EditError(limit.message);
  const locked = lock(edited);
  const after = analyse(locked);
  // Saves the next edit from working out that nothing is left to lock.
  last = { text: locked, analysis: after, locks: [] };
  return { text: locked, analysis: after };
}
