import {
  type Change,
  comparePlans,
  compareWithState,
  type Loss,
  lossesAmong,
  type Plan,
  resourceHashes,
  StateError,
  subjectId,
} from "@topoform/exporters";
import { Failure, INVALID } from "../failure.ts";
import type { Baseline } from "./baseline.ts";
import { declaredIn, readStateText, type StateText, stateFailure, stateFileIn, stateOf } from "./state.ts";
import { combined, retold } from "./unapplied.ts";

/** What applying an export does, and how that is known. */
export interface Comparison {
  changes: Change[];
  /** What it was compared with, in words; null for a first export without a state. */
  baseline: string | null;
  /** What the comparison could not see, or why the state beside the export was passed over. */
  warning: string | null;
  /** The losses to remember until it is applied. */
  unapplied: Loss[];
}

export const STATE_ALONE =
  "A state alone does not show most of extra, a cluster's settings or all first-boot data, so edits to those are not judged. Check the plan with topoform review.";

interface Folder {
  out: string;
  baseline: Baseline | null;
  /** Those of the export's files. */
  paths: string[];
}

/** What a state needs to know of the folder that it belongs to. */
export function stateContext({ out, baseline, paths }: Folder) {
  const isExported = (path: string): boolean =>
    paths.includes(path) || baseline?.records.some(({ files }) => files.has(path)) === true;
  return { exported: baseline?.plans[0], declared: declaredIn(out, isExported) };
}

async function withState(folder: Folder, plan: Plan, text: StateText, earlier: Loss[]): Promise<Comparison> {
  const state = stateOf(text);
  const changes = await compareWithState(state, plan, { ...stateContext(folder), certain: text.certain });
  const found = lossesAmong(changes, folder.baseline?.plans[0], plan, state.serial);
  const losing = new Set(found.map(({ change }) => subjectId(change)));
  // A state does not show most edits of unknown cost, but its serial tells that nothing has been applied since.
  const unseen = earlier.filter(
    ({ change, serial }) =>
      change.effect === "unknown" && serial !== null && serial === state.serial && !losing.has(subjectId(change)),
  );
  const origins = new Map(earlier.toReversed().map(({ change, was }) => [subjectId(change), was]));
  const losses = found.map((loss) => ({
    ...loss,
    was: origins.get(subjectId(loss.change)) ?? loss.was,
  }));
  return {
    changes: combined([...changes, ...unseen.map(retold)]),
    baseline: `the state ${text.label}`,
    warning: folder.baseline || state.resources.length === 0 ? null : STATE_ALONE,
    unapplied: [...unseen, ...losses],
  };
}

async function withLastExport(
  folder: Folder,
  plan: Plan,
  earlier: Loss[],
  warning: string | null,
): Promise<Comparison> {
  const each = await Promise.all((folder.baseline?.plans ?? []).map((last) => comparePlans(last, plan)));
  // A first export only makes things, unless it takes over machines that are no longer as they were imported.
  const first = folder.baseline ? [] : await comparePlans({ ...plan, subjects: [], resources: [] }, plan);
  const changes = combined([...each.flat(), ...first.filter(({ effect }) => effect === "unknown")]);
  return {
    changes: combined([...changes, ...earlier.map(retold)]),
    baseline: folder.baseline && "the last export",
    warning,
    unapplied: [...earlier, ...lossesAmong(changes, folder.baseline?.plans[0], plan, null)],
  };
}

/** Compares a plan with the state that is given, or else the one in the folder, or else the last export. */
export async function compareWithFolder(
  folder: Folder,
  plan: Plan,
  { state: given, applied }: { state?: StateText | false; applied?: boolean },
): Promise<Comparison> {
  const now = resourceHashes(plan);
  const earlier = applied ? [] : (folder.baseline?.unapplied ?? []).filter(({ change, was }) => was !== now(change));
  const file = given === undefined ? stateFileIn(folder.out) : null;
  const state = file ? await readStateText(file) : given;
  if (!state) return withLastExport(folder, plan, earlier, null);
  try {
    return await withState(folder, plan, state, earlier);
  } catch (error) {
    const failure = stateFailure(state, error);
    if (!file) throw failure;
    if (error instanceof StateError && error.kind === "foreign") {
      const advice = "An apply in this folder would destroy what it holds. Export to another, or add --no-state.";
      throw new Failure(INVALID, `${failure.message}\n${advice}`);
    }
    return withLastExport(folder, plan, earlier, `${failure.message} Pipe that to --state -.`);
  }
}
