import type { Design } from "./design/design.ts";
import { valueAt } from "./design/json.ts";
import { type Reading, readDesign } from "./design/read/read.ts";
import { applyEdits } from "./edits/apply.ts";
import type { Edit } from "./edits/edit.ts";
import { EditError } from "./edits/edit-error.ts";
import { switchEdits, withWayBack } from "./edits/operations/switch-platform.ts";
import { withNamedPlace } from "./name-places.ts";
import type { Problem } from "./problem.ts";
import { assignmentEdits } from "./resolve/assigned/edits.ts";
import { resolve } from "./resolve/resolve.ts";
import type { Topology } from "./resolve/topology.ts";
import { check } from "./rules/check.ts";
import type { JsonObject, Path, Platform } from "./values.ts";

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

/** The problems, each at the line and column where its place is written. */
export function locateProblems({ locate }: Pick<Reading, "locate">, problems: readonly Problem[]): Problem[] {
  return problems.map((problem) => {
    const { line, column } = locate(problem.path);
    return { ...problem, line, column };
  });
}

interface Remembered {
  text: string;
  analysis: Analysis;
  /** Whether reading found no fault. */
  isClean: boolean;
}

/** The last analysis made without options. An edit starts from the text that the one before it left. */
let last: Remembered | undefined;
/** What the last edit started from, and that text once locked. While someone types in a field, each keystroke starts from there again. */
let lastStart: { text: string; locked: Remembered } | undefined;

/** Reads, resolves and checks a design. It never throws. */
export function analyse(text: string, { platform, inherit }: AnalyseOptions = {}): Analysis {
  const isPlain = !platform && !inherit;
  if (isPlain && last?.text === text) return last.analysis;
  const reading = readDesign(text);
  const design = platform ? { ...reading.design, platform } : reading.design;
  const topology = resolve(design, { inherit });
  const judged = isUnreadable(reading.problems) ? [] : check(design, topology, reading.problems);
  const undoable = (problem: Problem): Problem => ({
    ...problem,
    fixes: problem.fixes.map((fix) => withWayBack(fix, reading)),
  });
  const faults = reading.problems.map((problem) => withNamedPlace(problem, reading.source, topology));
  const problems = [...faults, ...locateProblems(reading, design.previous ? judged.map(undoable) : judged)];
  const analysis = { design, source: reading.source, topology, problems };
  if (!isPlain) return analysis;
  last = { text, analysis, isClean: reading.problems.length === 0 };
  return analysis;
}

/** The edits that bring `assigned` up to date: none, if the design is locked. While it has errors they only add. */
export function lockEdits({ design, topology, problems }: Analysis): Edit[] {
  if (isUnreadable(problems)) return [];
  return assignmentEdits(design, topology, { prune: !hasErrors(problems) });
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
  return lockEdits(analysis).every(
    (edit) => edit.op === "set" && choices(edit.value, edit) === choices(valueAt(analysis.design, edit.path), edit),
  );
}

/** The text with every choice that Topoform made recorded in `assigned`, and all else as it was. */
export function lock(text: string, options?: AnalyseOptions): string {
  return applyEdits(text, lockEdits(analyse(text, options)));
}

/**
 * Makes edits that only move things on the canvas. Those change no machine, so the topology and the verdicts carry
 * over, and nothing is locked. Undefined for any other edits, and for a text with faults, which may lie in the layout.
 */
export function rearrange(text: string, edits: readonly Edit[]): { text: string; analysis: Analysis } | undefined {
  if (!edits.every((edit) => edit.op !== "splice" && edit.path[0] === "layout")) return undefined;
  const { topology, problems } = analyse(text);
  if (!last?.isClean) return undefined;
  const moved = applyEdits(text, edits);
  const reading = readDesign(moved);
  if (reading.problems.length > 0) return undefined;
  const { design, source } = reading;
  last = {
    text: moved,
    analysis: { design, source, topology, problems: locateProblems(reading, problems) },
    isClean: true,
  };
  return { text: moved, analysis: last.analysis };
}

function analysedAndLocked(text: string): Remembered {
  const unlocked = analyse(text);
  const edits = lockEdits(unlocked);
  if (edits.length > 0) analyse(applyEdits(text, edits));
  return last as Remembered;
}

/** The text to make edits in, and the locks that it still lacks. */
function lockedStart(text: string, edits: readonly Edit[]): { text: string; analysis: Analysis; locks: Edit[] } {
  // A splice counts in the characters of the text as it stands, which may not even be YAML yet.
  if (edits.some((edit) => edit.op === "splice")) {
    const analysis = analyse(text);
    return { text, analysis, locks: lockEdits(analysis) };
  }
  if (lastStart?.text !== text) lastStart = { text, locked: analysedAndLocked(text) };
  last = lastStart.locked;
  return { text: last.text, analysis: last.analysis, locks: [] };
}

/**
 * Edits a design as one step: records the choices made so far, so that the edit cannot disturb them, makes the edits,
 * and records what they left to choose.
 *
 * @throws EditError as `applyEdits` does, or if the edits would make too many machines or networks.
 */
export function editDesign(text: string, edits: readonly Edit[]): { text: string; analysis: Analysis } {
  const before = lockedStart(text, edits);
  const moved = rearrange(before.text, edits);
  if (moved) return moved;
  const edited = applyEdits(before.text, [...before.locks, ...edits, ...switchEdits(before.analysis, edits)]);
  const limit = passedLimit(analyse(edited));
  if (limit && !passedLimit(before.analysis)) throw new EditError(limit.message);
  const { text: locked, analysis } = analysedAndLocked(edited);
  return { text: locked, analysis };
}
