import { type Change, comparePlans, compareWithState, type Plan, StateError } from "@topoform/exporters";
import { Failure, INVALID } from "../failure.ts";
import type { Baseline } from "./baseline.ts";
import { declaredIn, readStateText, type StateText, stateFailure, stateFileIn, stateOf } from "./state.ts";

/** What applying an export does, and how that is known. */
export interface Comparison {
  changes: Change[];
  /** What it was compared with, in words; null for a first export without a state. */
  baseline: string | null;
  /** Why the state beside the export was passed over. */
  warning: string | null;
}

/** Compares a plan with the state that is given, or else the one in the folder, or else the last export. */
export async function compareWithFolder(
  { out, baseline, paths }: { out: string; baseline: Baseline | null; paths: string[] },
  plan: Plan,
  given: StateText | false | undefined,
): Promise<Comparison> {
  const file = given === undefined ? stateFileIn(out) : null;
  const state = file ? await readStateText(file) : given;
  let warning: string | null = null;
  if (state) {
    const declared = declaredIn(out, (path) => paths.includes(path) || baseline?.hashes.has(path) === true);
    try {
      const context = { exported: baseline?.plan, declared, certain: state.certain };
      const changes = await compareWithState(stateOf(state), plan, context);
      return { changes, baseline: `the state ${state.label}`, warning };
    } catch (error) {
      const failure = stateFailure(state, error);
      if (!file) throw failure;
      if (error instanceof StateError && error.kind === "foreign") {
        const advice = "An apply in this folder would destroy what it holds. Export to another, or add --no-state.";
        throw new Failure(INVALID, `${failure.message}\n${advice}`);
      }
      warning = `${failure.message} Pipe it to --state -.`;
    }
  }
  if (!baseline) return { changes: [], baseline: null, warning };
  return { changes: await comparePlans(baseline.plan, plan), baseline: "the last export", warning };
}
