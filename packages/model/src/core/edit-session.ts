import { type Analysis, analyseReading, locateProblems, lockEdits } from "./analyse.ts";
import { ReadCache } from "./design/cache.ts";
import { readDesign } from "./design/read/read.ts";
import { applyEdits } from "./edits/apply.ts";
import type { Edit } from "./edits/edit.ts";
import { EditError } from "./edits/edit-error.ts";
import { switchEdits } from "./edits/operations/switch-platform.ts";
import { editsInFile } from "./environments/edits.ts";
import type { Problem } from "./problem.ts";

/** A design's text, and what follows from it. */
export interface Revision {
  text: string;
  analysis: Analysis;
}

function passedLimit({ problems }: Analysis): Problem | undefined {
  return problems.find((problem) => problem.rule === "limit-exceeded");
}

/**
 * Analyses and edits one design after another, without repeating what the last step did. Its results share parts with
 * each other, so its holder must not change them.
 */
export class EditSession {
  private readonly cache = new ReadCache();
  private last: Revision | undefined;
  /** What the last edit started from, and that once locked. Each keystroke in a field starts from there again. */
  private start: { text: string; locked: Revision } | undefined;

  readonly environment: string | undefined;

  /** With an environment, it analyses that, and its edits become overrides. */
  constructor(environment?: string) {
    this.environment = environment;
  }

  analyse(text: string): Revision {
    const { environment } = this;
    if (this.last?.text !== text)
      this.last = { text, analysis: analyseReading(readDesign(text, this.cache), { environment }) };
    return this.last;
  }

  /** As `editDesign`. */
  edit(text: string, edits: readonly Edit[]): Revision {
    // A splice counts in the characters of the text as it stands, which may not even be YAML yet.
    const hasSplice = edits.some((edit) => edit.op === "splice");
    const before = hasSplice ? this.analyse(text) : this.lockedStart(text);
    const moved = this.rearrange(before.text, edits);
    if (moved) return moved;
    const asked = editsInFile(before.text, this.environment, [...edits, ...switchEdits(before.analysis, edits)]);
    const all = [...(hasSplice ? lockEdits(before.analysis) : []), ...asked];
    const edited = this.analyse(applyEdits(before.text, all, this.cache));
    const limit = passedLimit(edited.analysis);
    if (limit && !passedLimit(before.analysis)) throw new EditError(limit.message);
    return this.locked(edited);
  }

  /**
   * Makes edits that only move things on the canvas. Those change no machine, so the topology and the problems carry
   * over, and nothing is locked. Undefined for any other edits, and for a text with faults, which may lie in the layout.
   */
  rearrange(text: string, edits: readonly Edit[]): Revision | undefined {
    if (!edits.every((edit) => edit.op !== "splice" && edit.path[0] === "layout")) return undefined;
    if (this.environment !== undefined || readDesign(text, this.cache).problems.length > 0) return undefined;
    const { analysis } = this.analyse(text);
    const moved = applyEdits(text, edits, this.cache);
    const reading = readDesign(moved, this.cache);
    if (reading.problems.length > 0) return undefined;
    const { design, source } = reading;
    this.last = {
      text: moved,
      analysis: { ...analysis, design, source, problems: locateProblems(reading, analysis.problems) },
    };
    return this.last;
  }

  private locked({ text, analysis }: Revision): Revision {
    return this.analyse(applyEdits(text, lockEdits(analysis), this.cache));
  }

  private lockedStart(text: string): Revision {
    if (this.start?.text !== text) this.start = { text, locked: this.locked(this.analyse(text)) };
    this.last = this.start.locked;
    return this.last;
  }
}

/**
 * Edits a design as one step: records the choices made so far, so that the edit cannot disturb them, makes the edits,
 * and records what they left to choose.
 *
 * @throws EditError as `applyEdits` does, or if the edits would take the design past a limit.
 */
export function editDesign(text: string, edits: readonly Edit[]): Revision {
  return new EditSession().edit(text, edits);
}
